#include "shell/bar/bar.hpp"

#include <algorithm>

#include "shell/layers/layer_stack.hpp"
#include "shell/menu/corner_button.hpp"
#include "tests/shell/visit/parts.hpp"

namespace vitrine::shell {
namespace {

struct AtTheBar : WithAVisitor {
  void frame() {
    const pointers::Pick nothing = [](const pointers::Ray&) { return std::nullopt; };
    menu.update({visitor.pose(), "fps"}, 0, nothing);
    layers.arrange();
    bar.update(0, nothing);
  }
  std::vector<std::string> buttons() {
    frame();
    std::vector<std::string> names;
    std::ranges::transform(bar.stops(), std::back_inserter(names), &MenuStop::name);
    return names;
  }
  pointers::Ray ray_to(const glm::vec3& point) const {
    const glm::vec3 eye = visitor.pose().position;
    return {eye, glm::normalize(point - eye)};
  }
  void click(const std::string& name) {
    frame();
    const std::vector<MenuStop> stops = bar.stops();
    const auto stop = std::ranges::find(stops, name, &MenuStop::name);
    REQUIRE(stop != stops.end());
    const pointers::Ray ray = ray_to(stop->point);
    CHECK(layers.handle({pointers::PointerAction::click, 0, layers.pick(ray), ray}) == &bar);
    bar.act();
  }

  std::string asked;
  Bar bar{{visitor, guide, nullptr, [this](const std::string& tag) { asked = tag; }}, typesetter};
  Menu menu{typesetter, settings, {}};
  CornerButton corner{menu};
  LayerStack layers{{&bar, &menu, &corner}};
};

using Names = std::vector<std::string>;

TEST_CASE_METHOD(AtTheBar, "the bar starts a tour, steps through it and ends it") {
  CHECK(buttons() == Names{"language", "tour"});
  click("tour");
  CHECK(buttons() == Names{"previous", "next", "language", "end"});
  click("next");
  CHECK(venue.focus() == "note");
  click("end");
  CHECK(guide.tour() == nullptr);
}

TEST_CASE_METHOD(AtTheBar, "the bar asks for the language that is chosen") {
  click("language");
  CHECK(layers.has_modal());
  click("language=cy");
  CHECK(asked == "cy");
  CHECK_FALSE(layers.has_modal());
}

TEST_CASE_METHOD(AtTheBar, "the bar and its popup give way to the menu") {
  click("language");
  menu.open();
  CHECK(buttons().empty());
  CHECK(layers.controls(visitor.pose()).size() == menu.stops().size());
  menu.close();
  CHECK(buttons() == Names{"language", "tour"});
}

TEST_CASE_METHOD(AtTheBar, "the corner button is picked like any layer, while it is offered") {
  const render::View view = visitor.flat_view();
  corner.stand(view);
  const pointers::Ray ray =
      ray_to(view.world_from_eye * glm::vec4(0.97F * view.right, 0.97F * view.up, -1, 1));
  CHECK_FALSE(layers.hits_pinned(ray));
  corner.offer(screen_of(visitor.size(), 1));
  CHECK(layers.hits_pinned(ray));
  CHECK(layers.handle({pointers::PointerAction::press, 0, layers.pick(ray), ray}) == &corner);
  CHECK(menu.is_open());
}

}  // namespace
}  // namespace vitrine::shell
