#include "camera/orbit_rig.hpp"
#include "tests/camera/scenes.hpp"

namespace vitrine::camera {
namespace {

// The floor is 6 by 9 m between the walls' faces, and they are 4 m high.
WalkableArea walled_room() {
  std::vector walls{box(-3.2, -3, -0.2, 9.2, 4), box(3, 3.2, -0.2, 9.2, 4),
                    box(-3.2, 3.2, -0.2, 0, 4), box(-3.2, 3.2, 9, 9.2, 4)};
  for (Footprint& wall : walls) {
    wall.blocks_glides = true;
  }
  return room(walls);
}

bool is_in_walled_room(const OrbitRig& rig) {
  const glm::dvec3 eye = rig.pose().position;
  return std::abs(eye.x) < 2.95 && eye.z > 0.05 && eye.z < 8.95 && eye.y < 3.5;
}

void run_orbit(OrbitRig& rig, const WalkableArea& area, int frames) {
  for (int frame = 0; frame < frames; ++frame) {
    rig.advance(tick_seconds);
    rig.keep_indoors(area);
  }
}

}  // namespace

TEST_CASE("an orbit is restored exactly, with nothing left easing") {
  OrbitRig rig;
  rig.turn(7.3, -0.4);
  rig.zoom(2);
  rig.advance(0.1);
  OrbitRig other;
  other.turn(1, 0.2);
  other.restore(rig.orbit());
  other.advance(0.5);
  CHECK(other.orbit() == rig.orbit());
  CHECK(other.pose().position == rig.pose().position);
  CHECK(other.pose().yaw == rig.pose().yaw);
}

TEST_CASE("no drag takes an orbit out of its room") {
  const WalkableArea area = walled_room();
  check_at_random("at a picture or at a model", [&](RandomScenes& random) {
    const double x = random.between(-2.4, 2.4);
    const double z = std::max(random.between(-5, 5), 0.03);
    OrbitRig rig;
    rig.place({x, 1.7, z + random.between(1.5, 3.5)}, {x, 1.5, z});
    for (int drag = 0; drag < 8; ++drag) {
      rig.turn(random.between(-9, 9), random.between(-2, 2));
      for (int frame = 0; frame < 12; ++frame) {
        run_orbit(rig, area, 1);
        RC_ASSERT(is_in_walled_room(rig));
      }
    }
  });
}

TEST_CASE("an orbit that a wall has stopped turns back at once, and regains its distance") {
  const WalkableArea area = walled_room();
  OrbitRig rig;
  rig.place({1.5, 1.5, 3}, {1.5, 1.5, 0.03});
  const Pose start = rig.pose();
  rig.turn(20, 0);
  run_orbit(rig, area, 90);
  const double turned = wrap_angle(rig.pose().yaw - start.yaw);
  CHECK(glm::degrees(turned) == Approx(74.5).margin(1));
  CHECK(rig.pose().position.x == Approx(2.8).margin(0.001));
  rig.turn(-turned, 0);
  run_orbit(rig, area, 120);
  CHECK(glm::distance(rig.pose().position, start.position) < 1e-6);
}

TEST_CASE("zooming out lifts an orbit over the walls, and from there it turns freely") {
  const WalkableArea area = walled_room();
  OrbitRig rig;
  rig.place({0, 1.7, 3}, {0, 1.5, 0.03});
  for (int notch = 0; notch < 14; ++notch) {
    rig.zoom(-1);
    for (int frame = 0; frame < 10; ++frame) {
      run_orbit(rig, area, 1);
      REQUIRE((rig.pose().position.z < 8.9 || rig.pose().position.y > 4));
    }
  }
  CHECK(rig.distance() > 18);
  rig.turn(3, 0);
  run_orbit(rig, area, 90);
  CHECK(rig.pose().position.z < -10);
}

TEST_CASE("fingers do not carry an orbit through a wall") {
  const WalkableArea area = walled_room();
  OrbitRig rig;
  rig.place({0, 1.7, 3}, {0, 1.5, 0.03});
  for (int frame = 0; frame < 60; ++frame) {
    const glm::dvec3 shift(0.1, 0, frame < 50 ? 0 : -0.1);
    rig.carry(rig.pose().position + shift, rig.centre() + shift);
    rig.keep_indoors(area);
    REQUIRE(is_in_walled_room(rig));
  }
  CHECK(rig.centre().x > 2.5);
}

}  // namespace vitrine::camera
