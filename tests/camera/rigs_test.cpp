#include "camera/first_person_rig.hpp"
#include "camera/headset_rig.hpp"
#include "camera/moves/ground.hpp"
#include "camera/orbit_rig.hpp"
#include "tests/camera/scenes.hpp"

namespace vitrine::camera {
namespace {

constexpr Viewpoint piece_behind{{2, -3}, {2, 1.2, -5}};

Pose head_in_world(const HeadsetRig& rig, const Pose& tracked) {
  return pose_of_eye(rig.world_from_tracking() * world_from_eye(tracked));
}

}  // namespace

TEST_CASE("an eye matrix looks down -Z, with the right hand at -X for yaw 0") {
  const glm::mat4 level = world_from_eye({});
  CHECK(glm::vec3(level[0]) == glm::vec3(-1, 0, 0));
  CHECK(glm::vec3(level[1]) == glm::vec3(0, 1, 0));
  CHECK(glm::vec3(level[2]) == glm::vec3(0, 0, -1));
  const double pitch = GENERATE(0.4, -glm::radians(90.0));
  const Pose back = pose_of_eye(world_from_eye({{1, 2, 3}, -2.5, pitch}));
  CHECK(back.position == glm::dvec3(1, 2, 3));
  CHECK(back.yaw == Approx(-2.5));
  CHECK(back.pitch == Approx(pitch));
  CHECK(wrap_angle(glm::radians(-180.0)) == glm::radians(180.0));
}

TEST_CASE("first-person motion is even at any frame rate") {
  const config::Settings classic(config::Profile::classic);
  const int rate = GENERATE(24, 60, 144);
  FirstPersonRig rig;
  for (int frame = 1; frame <= rate; ++frame) {
    rig.advance(1.0 / rate, {.forward = 1}, room({}), classic);
    REQUIRE(rig.pose().position.z == Approx(3.0 * frame / rate));
  }
  rig.look(0.3, 9);
  CHECK(rig.pose().yaw == Approx(0.3));
  CHECK(rig.pose().pitch == greatest_pitch);
}

TEST_CASE("a long frame does not carry the visitor through a thin wall") {
  const config::Settings fast = settings_with(config::Setting::sv_movement_speed, 50);
  const WalkableArea area = room({box(-5, 5, 1, 1.05)});
  FirstPersonRig rig;
  rig.advance(0.5, {.forward = 1}, area, fast);
  CHECK(rig.pose().position.z == Approx(0.55));
  rig.advance(tick_seconds, {.forward = -1}, area, fast);
  CHECK(rig.pose().position.z < 0.5);
}

TEST_CASE("a first-person glide arrives exactly once") {
  const config::Settings settings;
  const WalkableArea area = room({});
  FirstPersonRig rig;
  rig.glide_to(viewpoint_facing({9, 9}, 0, 1.7), area, settings);
  rig.advance(0.2, {}, area, settings);
  const bool cancelled = GENERATE(false, true);
  if (cancelled) {
    rig.advance(tick_seconds, {.right = 1}, area, settings);
  } else {
    rig.glide_to(piece_behind, area, settings);
    rig.look(0.01, 0);
    for (int tick = 0; tick < 42; ++tick) {
      REQUIRE(rig.gliding());
      rig.advance(tick_seconds, {}, area, settings);
    }
    check_at(on_floor(rig.pose().position), 2, -3, 0);
    CHECK(rig.pose().pitch == Approx(std::atan2(-0.5, 2)));
  }
  CHECK_FALSE(rig.gliding());
  rig.advance(0.5, {}, area, settings);
  const std::vector<Arrival> arrivals = rig.take_arrivals();
  REQUIRE(arrivals.size() == 1);
  CHECK(arrivals[0].cancelled == cancelled);
  CHECK(rig.take_arrivals().empty());
}

TEST_CASE("the eye eases up a step and down into a crouch, and bobs only on the move") {
  config::Settings settings(config::Profile::arena);
  const bool reduced = GENERATE(false, true);
  REQUIRE_FALSE(settings.set(config::Setting::cl_reduced_motion, reduced ? 1 : 0));
  const WalkableArea area = room({box(-5, 5, 1, 45, 0.3)});
  FirstPersonRig rig;
  rig.place({}, settings);
  const auto lowest_eye = [&](const MoveInput& input) {
    double lowest = 9;
    for (int frame = 0; frame < 144; ++frame) {
      const double before = rig.pose().position.y;
      rig.advance(1.0 / 144, input, area, settings);
      REQUIRE(std::abs(rig.pose().position.y - before) < 0.07);
      lowest = std::min(lowest, rig.pose().position.y);
    }
    return lowest;
  };
  lowest_eye({.forward = 1});
  CHECK(lowest_eye({.forward = 1}) == Approx(reduced ? 1.8 : 1.77).margin(1e-3));
  lowest_eye({});
  CHECK(rig.pose().position.y == 1.8);
  CHECK(lowest_eye({.crouch = true}) == Approx(1.05));
}

TEST_CASE("a jump that is tapped between two ticks is made") {
  const config::Settings arena(config::Profile::arena);
  FirstPersonRig rig;
  rig.advance(0.001, {}, room({}), arena);
  rig.advance(0.001, {.jump = true}, room({}), arena);
  CHECK(rig.walked().empty());
  rig.advance(0.1, {}, room({}), arena);
  CHECK(rig.state().feet.y > 0.5);
}

TEST_CASE("a visitor is put down on a step, and glides on to one and off it") {
  const config::Settings settings;
  const WalkableArea area = room({box(1, 5, 1, 5, 0.25)});
  FirstPersonRig rig;
  rig.place({{3, 0, 3}}, settings);
  rig.advance(0, {}, area, settings);
  CHECK(rig.pose().position.y == Approx(1.95));
  for (const glm::dvec3 eye : {glm::dvec3(-2, 1.7, 0), glm::dvec3(2, 1.95, 2)}) {
    rig.glide_to(viewpoint_facing(on_floor(eye), 0, eye.y), area, settings);
    rig.advance(0.5, {}, area, settings);
    rig.advance(0.5, {}, area, settings);
    CHECK(glm::distance(rig.pose().position, eye) < 1e-9);
    CHECK(rig.pose().pitch == Approx(0).margin(1e-9));
  }
}

TEST_CASE("below an orbiting eye, the nearest place to stand is found") {
  const config::Settings settings;
  const WalkableArea area = room({box(-1, 1, -1, 1)}, 5);
  CHECK(glm::distance(standing_place(area, {20, 1}, settings), {4.55, 0, 1}) < 1e-9);
  check_at(on_floor(standing_place(area, {0.9, 0}, settings)), 1.45, 0, 1e-5);
}

TEST_CASE("with reduced motion a glide on a screen is over at once") {
  const config::Settings still = settings_with(config::Setting::cl_reduced_motion, 1);
  const auto check_instant = [&](auto rig) {
    rig.glide_to(piece_behind, room({}), still);
    CHECK(glm::distance(rig.pose().position, {2, 1.7, -3}) < 1e-9);
    CHECK(rig.take_arrivals().size() == 1);
  };
  check_instant(FirstPersonRig());
  check_instant(OrbitRig());
}

TEST_CASE("an orbit is damped, limited and never under the floor") {
  OrbitRig rig;
  rig.set_distance_limits(1, 10);
  rig.place({0, 1, -4}, {0, 1, 0});
  rig.turn(1, 3);
  rig.advance(tick_seconds);
  CHECK(rig.pose().yaw > 0.05);
  CHECK(rig.pose().yaw < 0.5);
  for (const double notches : {-1.0, 1.0}) {
    for (int frame = 0; frame < 120; ++frame) {
      rig.zoom(notches);
      rig.advance(tick_seconds);
      REQUIRE(rig.pose().position.y > 0.1);
    }
    CHECK(rig.distance() == Approx(notches < 0 ? 10 : 1));
  }
  CHECK(rig.pose().yaw == Approx(1));
}

TEST_CASE("an orbit can be placed, and glides to a viewpoint or a raised eye") {
  const config::Settings settings;
  OrbitRig rig;
  rig.place({{20, 6, 1}, -1, -0.5});
  CHECK(glm::distance(rig.pose().position, {20, 6, 1}) < 1e-9);
  rig.glide_to(piece_behind, room({box(-6, 6, 0, 0.2)}, 6), settings);
  rig.advance(0);
  CHECK(glm::distance(rig.pose().position, {20, 6, 1}) < 1e-9);
  rig.advance(0.7);
  CHECK(glm::distance(rig.pose().position, {2, 1.7, -3}) < 1e-9);
  CHECK(glm::distance(rig.centre(), piece_behind.target) < 1e-9);
  rig.glide_to({1, 5, 0}, {0, 1, 0}, settings);
  rig.advance(0.7);
  CHECK(glm::distance(rig.pose().position, {1, 5, 0}) < 1e-9);
  CHECK(rig.take_arrivals().size() == 2);
}

TEST_CASE("the headset rig moves the head, wherever in the room it is") {
  const config::Settings settings;
  const WalkableArea area = room({box(-5, 5, 2, 2.2)});
  Pose tracked{{0.8, 1.15, -0.5}, 2, -0.2};
  HeadsetRig rig;
  rig.place({{1, 0, 0}});
  rig.track(world_from_eye(tracked));
  const auto hold = [&](const Sticks& sticks, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      rig.advance(1.0 / 90, sticks, area, settings);
    }
    return head_in_world(rig, tracked);
  };

  SECTION("a drifting stick does nothing") {
    check_at(on_floor(hold({{0.1, 0.1}, 0.1}, 90).position), 1, 0, 1e-5);
    CHECK(rig.vignette() == 0);
  }
  SECTION("the stick walks where the head faces, up to a wall") {
    check_at(on_floor(hold({{0, 1}}, 180).position), 1, 1.55, 1e-5);
  }
  SECTION("a held stick snaps once, about the head") {
    const Pose head = hold({.turn = 1}, 30);
    check_at(on_floor(head.position), 1, 0, 1e-5);
    CHECK(glm::degrees(head.yaw) == Approx(-30));
  }
  SECTION("a glide to a piece in sight does not turn") {
    rig.glide_to(viewpoint_facing({3, 1}, 0.3, 1.7), area, settings);
    CHECK(hold({}, 90).yaw == Approx(0).margin(1e-5));
  }
  SECTION("a glide to a piece behind turns once, in the dark, and the head arrives") {
    rig.glide_to(piece_behind, area, settings);
    int turns = 0;
    for (int frame = 0; frame < 90 && rig.gliding(); ++frame) {
      tracked.position.x += 0.003;
      rig.track(world_from_eye(tracked));
      const double before = rig.pose().yaw;
      if (std::abs(wrap_angle(hold({}, 1).yaw - before)) > 1e-5) {
        ++turns;
        CHECK(rig.fade() == 1);
        CHECK(rig.vignette() > 0.5);
      }
    }
    CHECK(turns == 1);
    const Pose head = hold({}, 30);
    check_at(on_floor(head.position), 2, -3, 1e-5);
    CHECK(std::abs(glm::degrees(head.yaw)) == Approx(180));
    CHECK(head.position.y == Approx(1.15));
    CHECK(rig.fade() + rig.vignette() == 0);
    CHECK(rig.take_arrivals().size() == 1);
  }
}

}  // namespace vitrine::camera
