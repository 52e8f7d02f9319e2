#include "camera/mover.hpp"

#include "camera/walk.hpp"
#include "tests/camera/scenes.hpp"

namespace vitrine::camera {
namespace {

MoveState held(MoveState state, const MoveInput& input, int ticks,
               const config::Settings& settings = config::Settings(),
               const WalkableArea& area = room({})) {
  for (int tick = 0; tick < ticks; ++tick) {
    state = move(state, {state.yaw, state.pitch, input}, area, settings);
  }
  return state;
}

}  // namespace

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

TEST_CASE("a replay gives the same hash, and another replay does not") {
  const WalkableArea area = room(RandomScenes(3).boxes(), 6);
  const auto replay = [&](int ticks) {
    return state_hash(held({}, {1, 0.3, 0.2}, ticks, config::Settings(), area));
  };
  CHECK(replay(400) == replay(400));
  CHECK(replay(400) != replay(401));
}

}  // namespace vitrine::camera
