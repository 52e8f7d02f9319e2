#include "camera/moves/ground.hpp"
#include "tests/camera/scenes.hpp"

namespace vitrine::camera {
namespace {

using config::Setting;

config::Settings arena_with(std::initializer_list<std::pair<Setting, double>> changes = {}) {
  config::Settings settings(config::Profile::arena);
  for (const auto& [setting, value] : changes) {
    REQUIRE_FALSE(settings.set(setting, value));
  }
  return settings;
}

double speed_of(const MoveState& state) {
  return glm::length(on_floor(state.velocity));
}

MoveState at_a_run() {
  return held({}, {.forward = 1, .run = true}, 60, arena_with());
}

}  // namespace

TEST_CASE("the arena walks at 8.75 m/s, runs forward at 12.5, and coasts to a stop") {
  const config::Settings arena = arena_with();
  CHECK(speed_of(held({}, {.forward = 1}, 2, arena)) < 3);
  CHECK(speed_of(held({}, {1, 1}, 60, arena)) == Approx(8.75));
  CHECK(speed_of(at_a_run()) == Approx(12.5));
  CHECK(speed_of(held({}, {.forward = -1, .run = true}, 60, arena)) == Approx(8.75));
  CHECK(speed_of(held({}, {.right = 1, .run = true}, 60, arena)) == Approx(8.75));
  CHECK(speed_of(held(at_a_run(), {}, 5, arena)) > 6);
  CHECK(speed_of(held(at_a_run(), {}, 30, arena)) == 0);

  const MoveInput running{.forward = 1, .run = true};
  CHECK(speed_of(held({}, running, 60, arena_with({{Setting::sv_run_speed, 0}}))) == Approx(8.75));
  CHECK(speed_of(held({}, running, 60, arena_with({{Setting::sv_top_speed, 9}}))) == Approx(9));
  CHECK(speed_of(held(at_a_run(), {}, 30, arena_with({{Setting::sv_friction, 0}}))) ==
        Approx(12.5));
}

TEST_CASE("a jump rises by its setting, and reports the speed of its landing") {
  const double height = GENERATE(1.2, 0.6);
  const double gravity = GENERATE(25.0, 9.8);
  const config::Settings settings =
      arena_with({{Setting::sv_jump_height, height}, {Setting::sv_gravity, gravity}});
  MoveState state = held({}, {.jump = true}, 1, settings);
  double highest = 0;
  int ticks = 1;
  for (; !state.grounded && ticks < 200; ++ticks) {
    highest = std::max(highest, state.feet.y);
    state = held(state, {}, 1, settings);
  }
  CHECK(highest == Approx(height).margin(1e-3));
  CHECK(ticks == std::ceil(2 * std::sqrt(2 * height / gravity) * 60));
  CHECK(state.landing_speed == Approx(std::sqrt(2 * gravity * height)));
  CHECK(held({}, {.jump = true}, 5, arena_with({{Setting::sv_jump_height, 0}})).grounded);
}

TEST_CASE("hopping keeps the speed, and without autohop each hop takes a fresh press") {
  CHECK(speed_of(held(at_a_run(), {.jump = true}, 120, arena_with())) == Approx(12.5));
  const config::Settings manual = arena_with({{Setting::sv_autohop, 0}});
  CHECK(speed_of(held(at_a_run(), {.jump = true}, 120, manual)) == 0);
  const MoveState falling = held(held(at_a_run(), {.jump = true}, 30, manual), {}, 3, manual);
  const MoveState again = held(falling, {.jump = true}, 20, manual);
  CHECK(again.feet.y > 1);
  CHECK(speed_of(again) == Approx(12.5));
}

TEST_CASE("strafing through a turn in the air gains speed, up to the cap") {
  const auto strafed = [](const config::Settings& settings) {
    const MoveInput input{.right = 1, .turn_left = -0.4, .jump = true};
    return speed_of(held(at_a_run(), input, 900, settings, WalkableArea()));
  };
  CHECK(strafed(arena_with({{Setting::sv_air_control, 0}})) == Approx(12.5));
  CHECK(strafed(arena_with({{Setting::sv_max_air_speed, 15}})) == Approx(15));
  CHECK(strafed(arena_with({{Setting::sv_max_air_speed, 0}})) > 17);
}

TEST_CASE("a crouch lowers the eye and the pace, and at speed it slides") {
  const config::Settings arena = arena_with();
  const MoveInput creeping{.forward = 1, .crouch = true};
  const MoveState low = held({}, creeping, 60, arena);
  CHECK(eye_height_of({}, arena) == 1.5);
  CHECK(eye_height_of(low, arena) == 0.75);
  CHECK(speed_of(low) == Approx(3.5));
  CHECK_FALSE(low.sliding);
  CHECK_FALSE(held({}, creeping, 5, arena_with({{Setting::sv_crouch, 0}})).crouched);

  const MoveState sliding = held(at_a_run(), creeping, 30, arena);
  CHECK(sliding.sliding);
  CHECK(speed_of(sliding) > 7.5);
  CHECK(speed_of(held(sliding, creeping, 90, arena)) == Approx(3.5));
  CHECK(speed_of(held(at_a_run(), creeping, 30, arena_with({{Setting::sv_slide, 0}}))) ==
        Approx(3.5));
}

TEST_CASE("a jump in the air kicks off a wall, but not off the same one twice") {
  const WalkableArea area = room({box(0.5, 1, -20, 20, 9)});
  const auto second_press = [&](const MoveState& state, const config::Settings& settings) {
    return held(held(state, {}, 15, settings, area), {.jump = true}, 1, settings, area);
  };
  const config::Settings arena = arena_with();
  const MoveState leaping = held({}, {.jump = true}, 1, arena, area);
  MoveState kicked = second_press(leaping, arena);
  CHECK((kicked.velocity.x < -5 && kicked.velocity.y > 7));
  CHECK(second_press(leaping, arena_with({{Setting::sv_wall_jump, 0}})).velocity.y < 1);
  CHECK(held(leaping, {.jump = true}, 16, arena, area).velocity.y < 1);
  kicked.feet.x = kicked.stride.x = 0;
  CHECK(second_press(kicked, arena).velocity.y < 1);
}

TEST_CASE("a box is jumped on, a ledge is climbed, and a wall is neither") {
  const auto height_after_leap = [](const WalkableArea& area, const config::Settings& settings) {
    const MoveState leaping = held({}, {.forward = 1, .jump = true}, 1, settings, area);
    return held(leaping, {.forward = 1}, 90, settings, area).feet.y;
  };
  const config::Settings no_grab = arena_with({{Setting::sv_ledge_grab, 0}});
  CHECK(height_after_leap(room({box(-5, 5, 0.5, 40, 1.2)}), no_grab) == 1.2);
  const Footprint ledge = box(-5, 5, 0.5, 40, 2.4);
  CHECK(height_after_leap(room({ledge}), no_grab) == 0);
  CHECK(height_after_leap(room({ledge}), arena_with()) == 2.4);
  CHECK(height_after_leap(room({box(-5, 5, 0.5, 40, 2.8)}), arena_with()) == 0);
  CHECK(height_after_leap(room({ledge, box(-5, 5, 0.5, 1, 5)}), arena_with()) == 0);
  CHECK(height_after_leap({Extent().grown(50), {ledge}, 4}, arena_with()) == 0);
}

TEST_CASE("a ceiling stops a jump, and keeps a crouched body down") {
  const config::Settings arena = arena_with();
  const WalkableArea area(Extent().grown(50), {box(-5, 5, 2, 9, 1)}, 2.25);
  CHECK(held({}, {.jump = true}, 5, arena, area).feet.y == 0.5);
  const MoveState squeezed{.feet = {0, 1, 5}, .crouched = true};
  CHECK(held(squeezed, {}, 5, arena, area).crouched);
  CHECK_FALSE(held(squeezed, {.forward = -1}, 120, arena, area).crouched);
}

TEST_CASE("no run of keys puts the body in a box, under the floor or on thin air") {
  const config::Settings arena = arena_with();
  check_at_random("the arena keeps the body clear", [&](RandomScenes& random) {
    std::vector<Footprint> boxes = random.boxes();
    for (Footprint& one : boxes) {
      one.top = random.between(0.05, 3.5);
    }
    const WalkableArea area = room(boxes, 8);
    MoveState state{.feet = standing_place(area, {0, 0}, arena)};
    const auto sometimes = [&] { return random.between(0, 1) < 0.35; };
    for (int spell = 0; spell < 40; ++spell) {
      const MoveInput input{random.between(-0.3, 2),
                            random.between(-1, 1),
                            random.between(-1, 1),
                            sometimes(),
                            sometimes(),
                            sometimes()};
      for (int tick = 0; tick < 10; ++tick) {
        state = held(state, input, 1, arena, area);
        RC_ASSERT(can_stand(area, state.feet, arena) && state.feet.y >= 0);
        RC_ASSERT(!state.grounded ||
                  state.feet.y == ground_height(area, on_floor(state.feet), 0.5, state.feet.y));
      }
    }
  });
}

}  // namespace vitrine::camera
