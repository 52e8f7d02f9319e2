#include "camera/headset_rig.hpp"
#include "tests/camera/scenes.hpp"

namespace vitrine::camera {
namespace {

// Somebody who is off the middle of their room and turned in it, at the world's origin, facing +Z.
struct Wearer {
  config::Settings settings;
  WalkableArea area = room({});
  Pose head{{0.8, 1.15, -0.5}, glm::radians(90.0)};
  HeadsetRig rig;

  Wearer() { rig.track(world_from_eye(head)); }
  void choose(const char* name, const char* value) { REQUIRE_FALSE(settings.set(name, value)); }
  Pose hold(const Sticks& sticks, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      rig.track(world_from_eye(head));
      rig.advance(1.0 / 90, sticks, area, settings);
    }
    return pose_of_eye(rig.world_from_tracking() * world_from_eye(head));
  }
};

TeleportArc arc_from_origin(const WalkableArea& area, double degrees_up, double hand_z = 0) {
  return throw_arc({{0, 1, hand_z}, 0, glm::radians(degrees_up)}, {0, 1.6, 0}, area,
                   config::Settings());
}

}  // namespace

TEST_CASE("a blink, or reduced motion, moves the wearer only in the dark") {
  Wearer wearer;
  GENERATE(false, true) ? wearer.choose("vr_travel", "blink")
                        : wearer.choose("cl_reduced_motion", "on");
  wearer.rig.glide_to({{2, -3}, {2, 1.2, -5}}, wearer.area, wearer.settings);
  int moves = 0;
  for (int frame = 0; frame < 25; ++frame) {
    const Pose before = wearer.rig.pose();
    if (glm::distance(wearer.hold({}, 1).position, before.position) > 1e-5) {
      ++moves;
      CHECK(wearer.rig.fade() == 1);
    }
  }
  CHECK(moves == 1);
  check_at(on_floor(wearer.rig.pose().position), 2, -3, 1e-5);
  CHECK(std::abs(glm::degrees(wearer.rig.pose().yaw)) == Approx(180));
  CHECK(wearer.rig.fade() + wearer.rig.vignette() == 0);
  CHECK(wearer.rig.take_arrivals().size() == 1);
}

TEST_CASE("a smooth turn pivots about the head, under a vignette, and ignores drift") {
  Wearer wearer;
  wearer.choose("vr_turn", "smooth");
  CHECK(wearer.hold({.turn = 0.1}, 45).yaw == Approx(0).margin(1e-5));
  const Pose head = wearer.hold({.turn = 1}, 45);
  CHECK(glm::degrees(head.yaw) == Approx(-45));
  check_at(on_floor(head.position), 0, 0, 1e-5);
  CHECK(wearer.rig.vignette() == 0.7);
}

TEST_CASE("a seated wearer is raised to standing height, can lean, and is measured on recentring") {
  Wearer wearer;
  wearer.choose("vr_seated", "on");
  CHECK(wearer.hold({}, 1).position.y == Approx(1.7));
  wearer.head.position.y -= 0.2;
  CHECK(wearer.hold({}, 1).position.y == Approx(1.5));

  wearer.rig.recentre();
  wearer.head = {{0, 0.95, 0}, -1};
  const Pose head = wearer.hold({}, 1);
  CHECK(glm::distance(head.position, {0, 1.7, 0}) < 1e-5);
  CHECK(head.yaw == Approx(0).margin(1e-5));
  wearer.choose("vr_seated", "off");
  CHECK(wearer.hold({}, 1).position.y == Approx(0.95));
}

TEST_CASE("the stick carries a wearer up a step") {
  Wearer wearer;
  wearer.area = room({box(-5, 5, 1, 9, 0.3)});
  CHECK(wearer.hold({{0, 1}}, 120).position.y == Approx(1.45));
  CHECK(wearer.rig.pose().position.y == Approx(1.45));
}

TEST_CASE("a head that steps into a wall sees black and is never pushed") {
  Wearer wearer;
  const double top = GENERATE(2.5, 0.9);
  wearer.area = room({box(-5, 5, 1, 1.3, top)});
  for (const double step : {0.7, 0.9, 1.1, 0.5}) {
    wearer.head.position.x = 0.8 + step;
    check_at(on_floor(wearer.hold({}, 20).position), 0, step, 1e-5);
    const double expected = top < 1 || step < 0.8 ? 0 : step < 1 ? 0.65 : 1;
    CHECK(wearer.rig.fade() == Approx(expected).margin(0.01));
  }
  wearer.area = room({}, 0.4);
  wearer.hold({}, 1);
  CHECK(wearer.rig.fade() == 1);
}

TEST_CASE("an arc lands only on clear floor or a step, and never beyond a wall") {
  const TeleportArc open = arc_from_origin(room({}), 0);
  REQUIRE(open.landing);
  CHECK(glm::distance(*open.landing, {0, 0, 4.025}) < 0.01);
  CHECK(open.points.front() == glm::dvec3(0, 1, 0));
  CHECK(glm::distance(open.points.back(), *open.landing) < 1e-3);

  CHECK(arc_from_origin(room({box(-2, 2, 1, 1.5, 0.5)}), 0).landing);
  CHECK(arc_from_origin(room({box(-2, 2, 2, 6, 0.25)}), 0).landing.value().y == 0.25);
  CHECK_FALSE(arc_from_origin(room({box(-2, 2, 2, 6, 0.5)}), 0).landing);
  CHECK_FALSE(arc_from_origin(room({box(0.3, 2, 2, 6)}), 0).landing);
  CHECK_FALSE(arc_from_origin(room({}, 4.2), 0).landing);
  CHECK_FALSE(arc_from_origin(room({}, 3), 0).landing);
  Footprint well = box(-2, 2, 2, 6, 0.1);
  well.blocks_glides = true;
  CHECK_FALSE(arc_from_origin(room({well}), 0).landing);

  for (const double degrees_up : {0, 50}) {
    const TeleportArc stopped = arc_from_origin(room({box(-2, 2, 2, 2.01)}), degrees_up);
    CHECK_FALSE(stopped.landing);
    CHECK(stopped.points.back().z == Approx(2).margin(1e-3));
  }
  CHECK_FALSE(arc_from_origin(room({box(-2, 2, 0.5, 0.55)}), 0, 0.7).landing);
}

TEST_CASE("the stick aims a teleport, and letting go makes it") {
  Wearer wearer;
  wearer.choose("vr_stick", "teleport");
  const glm::mat4 aim = world_from_eye({{0.8, 1, -0.5}, wearer.head.yaw});
  check_at(on_floor(wearer.hold({{0, 1}, 0, aim}, 30).position), 0, 0, 1e-5);
  REQUIRE(wearer.rig.teleport_arc());

  SECTION("in a blink, without turning") {
    wearer.hold({.aim = aim}, 5);
    CHECK(wearer.rig.fade() > 0.4);
    const Pose head = wearer.hold({.aim = aim}, 30);
    check_at(on_floor(head.position), 0, 4.025, 0.01);
    CHECK(head.yaw == Approx(0).margin(1e-5));
    CHECK(wearer.rig.take_arrivals().size() == 1);
  }
  SECTION("but not on to a bad spot") {
    wearer.area = room({box(-2, 2, 2, 2.2)});
    wearer.hold({{0, 1}, 0, aim}, 1);
    check_at(on_floor(wearer.hold({.aim = aim}, 30).position), 0, 0, 1e-5);
  }
  SECTION("nor when the controller is lost") {
    check_at(on_floor(wearer.hold({}, 30).position), 0, 0, 1e-5);
  }
  CHECK_FALSE(wearer.rig.teleport_arc());
}

}  // namespace vitrine::camera
