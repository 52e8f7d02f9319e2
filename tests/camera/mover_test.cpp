#include "camera/mover.hpp"

#include "camera/walk.hpp"
#include "tests/camera/scenes.hpp"

namespace vitrine::camera {

TEST_CASE("the museum profile reaches 2.2 m/s in 0.15 s, on a diagonal too") {
  CHECK(held({}, {.forward = 1}, 8).velocity.z < 2.1);
  const MoveState walking = held({}, {.forward = 1}, 9);
  CHECK(walking.velocity.z == Approx(2.2));
  CHECK(glm::length(held({}, {1, 1}, 30).velocity) == Approx(2.2));
  CHECK(held({}, {.forward = 0.5}, 30).velocity.z == Approx(1.1));
  CHECK(glm::length(held(walking, {}, 9).velocity) == 0);
}

TEST_CASE("the classic profile moves at once at 3 m/s on each axis, and right lowers yaw") {
  const config::Settings classic(config::Profile::classic);
  check_at(on_floor(held({}, {1, 1}, 60, classic).feet), -3, 3);
  CHECK(held({}, {.turn_left = -1}, 60, classic).yaw == Approx(-1.8));
  check_at(on_floor(held({}, {.forward = 1}, 60, classic, room({}, 3)).feet), 0, 2.55);
}

TEST_CASE("the soft edge slows the visitor to a stop without a bounce") {
  const config::Settings settings;
  const WalkableArea area = room({}, 3);
  MoveState state = held({}, {.forward = 1}, 20, settings, area);
  for (int tick = 0; tick < 120; ++tick) {
    const MoveState next = held(state, {.forward = 1}, 1, settings, area);
    REQUIRE(next.velocity.z >= 0);
    REQUIRE(next.velocity.z <= state.velocity.z + 1e-9);
    REQUIRE(next.velocity.z >= state.velocity.z - 0.06);
    REQUIRE((next.feet.z > 1.8 || next.velocity.z == Approx(2.2)));
    state = next;
  }
  check_at(on_floor(state.feet), 0, 2.55);
  CHECK(held(state, {.forward = -1}, 1, settings, area).velocity.z < 0);
  CHECK(held(state, {.forward = -1}, 9, settings, area).velocity.z == Approx(-2.2));
  CHECK(held(state, {.right = 1}, 9, settings, area).velocity.x == Approx(-2.2));
  CHECK(held({.feet = {0, 0, 2.3}}, {}, 60, settings, area).feet.z == 2.3);
  check_at(ease_at_edge(Extent().grown(2), {0, 1.99}, {0, 1}, 0), 0, 1, 0);
}

TEST_CASE("walls stop the mover unless collision is off, and the floor's edge always does") {
  const WalkableArea area = room({box(-5, 5, 1, 1.05)}, 5);
  const MoveState stopped = held({}, {.forward = 1}, 300, config::Settings(), area);
  CHECK(stopped.feet.z == Approx(0.55));
  CHECK(glm::length(stopped.velocity) < 1e-9);
  const config::Settings ghost = settings_with(config::Setting::sv_collide, 0);
  CHECK(held({}, {.forward = 1}, 300, ghost, area).feet.z == Approx(4.55));
}

TEST_CASE("every profile climbs a step of 0.3 m and comes down it, but no higher one") {
  using config::Profile;
  const config::Settings settings(GENERATE(Profile::museum, Profile::classic, Profile::arena));
  const WalkableArea stairs = room({box(-5, 5, 1, 9, 0.3F), box(-5, 5, 1.3, 9, 0.6),
                                    box(-5, 5, 1.6, 9, 0.9), box(-5, 5, 4, 9, 1.21)});
  MoveState state = held({}, {.forward = 1}, 150, settings, stairs);
  CHECK(state.feet.y == 0.9);
  CHECK(state.feet.z == Approx(4 - settings[config::Setting::sv_radius]));
  state = held(state, {.forward = -1}, 150, settings, stairs);
  CHECK(state.feet.y == 0);
  CHECK(state.landing_speed == 0);

  const config::Settings no_steps = settings_with(config::Setting::sv_step_height, 0);
  CHECK(held({}, {.forward = 1}, 150, no_steps, stairs).feet.z == Approx(0.55));
}

TEST_CASE("a well is no step, however low its rim") {
  Footprint well = box(-5, 5, 1, 3, 0.1);
  well.blocks_glides = true;
  CHECK(held({}, {.forward = 1}, 90, config::Settings(), room({well})).feet.z == Approx(0.55));
}

TEST_CASE("a visitor who walks off a platform falls, and the museum ignores the arena's keys") {
  const config::Settings settings;
  const MoveState fallen =
      held({.feet = {0, 2, 0}}, {.forward = 1}, 120, settings, room({box(-1, 1, -1, 1, 2)}));
  CHECK((fallen.grounded && fallen.feet.y == 0));
  CHECK(fallen.landing_speed == Approx(10));
  const MoveState pressing = held({}, {1, 0, 0, true, true, true}, 30);
  CHECK(pressing == held({}, {.forward = 1}, 30));
}

}  // namespace vitrine::camera
