#include "camera/glide.hpp"

#include <rapidcheck.h>

#include "camera/walk.hpp"
#include "tests/camera/scenes.hpp"

namespace vitrine::camera {
namespace {

GlidePath path_between(glm::dvec2 from, glm::dvec2 to, const WalkableArea& area) {
  return {{at_height(from, 1.7)}, viewpoint_facing(to, 0, 1.7), area, config::Settings()};
}

}  // namespace

TEST_CASE("a glide eases out, and turns the short way") {
  Glide glide{{{{0, 1.7, 0}, glm::radians(170.0), 0.4},
               viewpoint_facing({4, -4}, glm::radians(-150.0), 1.7),
               room({}),
               config::Settings()},
              GlideClock(1)};
  glide.clock.advance(0.5);
  check_at(on_floor(glide.pose().position), 3, -3);
  CHECK(glm::degrees(glide.pose().yaw) == Approx(-160));
  CHECK(glide.pose().pitch == Approx(0.1));
  glide.clock.advance(0.5);
  check_at(on_floor(glide.pose().position), 4, -4, 0);
}

TEST_CASE("a glide rides over furniture, and goes smoothly round walls and wells") {
  Footprint thing = box(-2, 2, -1, 1, 1);
  CHECK(path_between({0, -3}, {0, 3}, room({thing})).length() == 6);
  const bool well = GENERATE(false, true);
  thing.blocks_glides = well;
  thing.top = well ? 0 : 2;
  const GlidePath path = path_between({0, -3}, {0, 3}, room({thing}));
  CHECK(path.length() < 8.7);
  const auto spot = [&](int i) { return on_floor(path.at(i / 400.0).position); };
  for (int i = 1; i < 400; ++i) {
    REQUIRE(separation(thing, spot(i)).distance > 0.33);
    REQUIRE(glm::dot(glm::normalize(spot(i) - spot(i - 1)), glm::normalize(spot(i + 1) - spot(i))) >
            std::cos(glm::radians(10.0)));
  }
}

TEST_CASE("a glide stays on the floor, and fades past an unbroken wall") {
  const GlidePath off = path_between({0, 0}, {40, 0}, room({}, 5));
  check_at(on_floor(off.end().position), 4.55, 0);
  CHECK(off.end().yaw == 0);
  const GlidePath walled = path_between({0, 0}, {0, 4}, room({box(-5, 5, 2, 2.2)}, 5));
  check_at(on_floor(walled.end().position), 0, 4);
  Glide glide = glide_along(walled, config::Settings());
  for (double z = 0; !glide.clock.done(); z = glide.pose().position.z) {
    const double fade = glide.clock.fade();
    glide.clock.advance(1.0 / 60);
    CHECK((glide.pose().position.z == z || (fade == 1 && glide.clock.fade() == 1)));
  }
  CHECK(glide.pose().position.z == 4);
  CHECK(glide.clock.fade() == 0);
}

TEST_CASE("random glides and routes are sound") {
  check_at_random("a glide crosses nothing and ends clear", [](RandomScenes& random) {
    const WalkableArea area = room(random.boxes(), 6);
    const glm::dvec2 from = area.nearest_clear(random.point(6), body).value();
    const GlidePath path = path_between(from, random.point(7), area);
    RC_ASSERT(area.is_clear(on_floor(path.end().position), body));
    for (int i = 0; i <= 300 && path.kind() != GlideKind::fade; ++i) {
      RC_ASSERT(area.is_clear(on_floor(path.at(i / 300.0).position), 0.1));
    }
  });
  check_at_random("where a stouter body has walked, there is a route", [](RandomScenes& random) {
    const WalkableArea area = room(random.boxes(), 6);
    const double stouter = body * 1.04;
    const glm::dvec2 from = area.nearest_clear(random.point(6), stouter).value();
    glm::dvec2 to = from;
    for (int leg = 0; leg < 20; ++leg) {
      to = walk(area, to, random.point(6), stouter);
    }
    RC_ASSERT(can_walk(area, from, to, body));
  });
}

}  // namespace vitrine::camera
