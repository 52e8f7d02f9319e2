#include "shell/menu/menu.hpp"

#include <algorithm>
#include <array>

#include "config/preferences.hpp"
#include "exhibits/text/typesetter.hpp"
#include "pointers/aimed_pointer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

using namespace vitrine;
using namespace vitrine::shell;
using config::Setting;

namespace {

/// A visitor who faces a wall, with the menu open.
struct AtTheMenu {
  AtTheMenu() {
    menu.open();
    frame();
  }

  std::optional<pointers::Hit> wall(const pointers::Ray& ray) const {
    const float distance = (wall_z - ray.origin.z) / ray.direction.z;
    return distance > 0 ? std::optional(pointers::Hit{.distance = distance}) : std::nullopt;
  }

  void frame() {
    pointer.set_eye(view.eye);
    const std::array<pointers::Pointer*, 1> all{&pointer};
    for (const auto& event :
         router.update(all, [&](const pointers::Ray& ray) { return menu.pick(ray, wall(ray)); })) {
      menu.handle(event);
    }
    menu.update(view, 0.1, [&](const pointers::Ray& ray) { return wall(ray); });
  }

  MenuStop stop(std::string_view name) const {
    const std::vector<MenuStop> stops = menu.stops();
    const auto found = std::ranges::find(stops, name, &MenuStop::name);
    REQUIRE(found != stops.end());
    return *found;
  }

  void hold(std::string_view name) {
    pointer.point_at(stop(name).point);
    frame();
    set_pressed(true);
  }

  void set_pressed(bool down) {
    pointer.set_pressed(down);
    frame();
  }

  void click(std::string_view name) {
    hold(name);
    set_pressed(false);
  }

  void reopen_in(std::string_view mode) {
    view.mode = mode;
    menu.open();
    frame();
  }

  double saved(Setting setting) const {
    config::Diagnostics diagnostics;
    return config::read_preferences(file, diagnostics).settings[setting];
  }

  tests::ScratchFolder folder;
  std::filesystem::path file = folder.path() / "settings.toml";
  exhibits::Typesetter typesetter;
  config::Settings settings;
  Menu menu{typesetter, settings, file};
  MenuView view{{{0, 1.7, 0}}, "fps", 16.0 / 9};
  float wall_z = 10;
  pointers::AimedPointer pointer{0};
  pointers::Router router;
};

}  // namespace

TEST_CASE_METHOD(AtTheMenu, "a choice on the menu takes effect and is saved") {
  click("cl_invert_look=on");
  CHECK(settings.on(Setting::cl_invert_look));
  CHECK(saved(Setting::cl_invert_look) == 1);
  click("mode=vr");
  CHECK(menu.take_mode_request() == "vr");
  CHECK_FALSE(menu.take_mode_request());
  click("close");
  CHECK(menu.stops().empty());
}

TEST_CASE_METHOD(AtTheMenu, "a slider's value counts when it is let go, and not if it is lost") {
  const bool lost = GENERATE(false, true);
  hold("cl_fov");
  pointer.nudge({2, 0});
  frame();
  CHECK(settings[Setting::cl_fov] == 63);
  if (lost) {
    pointer.lose();
  }
  set_pressed(false);
  CHECK(settings[Setting::cl_fov] == (lost ? 63 : 100));
  CHECK(saved(Setting::cl_fov) == (lost ? 63 : 100));
}

TEST_CASE_METHOD(AtTheMenu, "every control can be hit, even with a wall just ahead") {
  wall_z = 0.45F;
  reopen_in(GENERATE("orbit", "vr"));
  REQUIRE(menu.stops().size() >= 12);
  for (const MenuStop& control : menu.stops()) {
    pointer.point_at(control.point);
    frame();
    INFO(control.name);
    CHECK(router.hovered(0) == control.target);
    CHECK(router.hit(0).value().is_handle == control.is_handle);
  }
}

TEST_CASE_METHOD(AtTheMenu,
                 "a press between the controls is the menu's, and one beside it is not") {
  const auto is_taken = [&](glm::vec3 point) {
    const glm::vec3 eye = view.eye.position;
    const pointers::Ray ray{eye, glm::normalize(point - eye)};
    return menu.handle({.hit = menu.pick(ray, wall(ray)), .ray = ray});
  };
  CHECK(is_taken(stop("close").point * glm::vec3(0, 1, 1)));
  CHECK_FALSE(is_taken(stop("close").point * glm::vec3(3, 1, 1)));
}

TEST_CASE_METHOD(AtTheMenu, "the largest text still fits a narrow window") {
  REQUIRE_FALSE(settings.set(Setting::cl_text_size, 3));
  view.aspect = 0.5;
  frame();
  const double half_height = std::tan(settings.radians(Setting::cl_fov) / 2);
  for (const MenuStop& control : menu.stops()) {
    CHECK(std::abs(control.point.x / control.point.z) < half_height * view.aspect);
    CHECK(std::abs((control.point.y - 1.7) / control.point.z) < half_height);
  }
}

TEST_CASE_METHOD(AtTheMenu, "the menu stays where it stands, until it is fetched or left") {
  reopen_in("vr");
  const glm::vec3 before = stop("close").point;
  view.eye = {{0.2, 1.65, 0}, 3};
  frame();
  CHECK(stop("close").point == before);
  menu.toggle();
  frame();
  CHECK(stop("close").point.z < 0);
  view.eye.position.x = 3;
  frame();
  CHECK_FALSE(menu.is_open());
}

TEST_CASE_METHOD(AtTheMenu, "a setting that cannot be saved holds for the visit, with a notice") {
  folder.write("settings.toml", "not = = toml");
  render::DrawList before;
  menu.draw(before);
  const auto triangles = [](const render::DrawList& list) {
    std::size_t count = 0;
    for (const render::Draw& draw : list.world) {
      count += draw.part.mesh->triangle_count();
    }
    return count;
  };
  click("cl_reduced_motion=on");
  render::DrawList after;
  menu.draw(after);
  CHECK(settings.on(Setting::cl_reduced_motion));
  CHECK(std::filesystem::file_size(file) == 12);
  CHECK(triangles(after) > triangles(before));  // the reason is longer than the usual footnote
}
