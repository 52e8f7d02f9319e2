#include "camera/walk.hpp"

#include <algorithm>

#include <rapidcheck.h>

#include "camera/route.hpp"
#include "tests/camera/scenes.hpp"

namespace vitrine::camera {

TEST_CASE("a free walk ends at its goal to the bit") {
  const glm::dvec2 to(0.1 + 0.2, -7.0 / 3);
  CHECK(walk(room({}), {1.7, 0.3}, to, body) == to);
  CHECK(walk(room({box(0, 1, 0, 1)}), {-0.5, -1}, {-0.5, 2}, body) == glm::dvec2(-0.5, 2));
}

TEST_CASE("a wall stops a walk and keeps its sideways part") {
  const WalkableArea area = room({box(-5, 5, 1, 2)});
  check_at(walk(area, {0, 0}, {0, 3}, body), 0, 0.55);
  check_at(walk(area, {0, 3}, {0, 0}, body), 0, 2.45);
  check_at(walk(area, {0, 0}, {0.5, 3}, body), 0.5, 0.55);
  check_at(walk(area, {0, 0.55}, {0, 0.55}, body), 0, 0.55, 0);
  check_at(walk(room({box(-5, 5, 1, 1.2)}), {0, 0}, {0, 3}, body), 0, 0.55);
}

TEST_CASE("a walk slides along faces and rounds corners") {
  const WalkableArea area = room({box(0, 1, 0, 1)});
  check_at(walk(area, {-1, 0.5}, {0.5, 0.8}, body), -0.45, 0.8);
  check_at(walk(area, {-1, -1}, {-0.2, -0.2}, body), -body / std::sqrt(2), -body / std::sqrt(2));
  const glm::dvec2 deflected = walk(area, {-2, -0.25}, {3, -0.25}, body);
  CHECK(deflected.y < -0.25);
  CHECK(deflected.x > 1);
  CHECK(area.is_clear(deflected, body));
}

TEST_CASE("from inside a box one may back out, but not go deeper") {
  const WalkableArea area = room({box(0, 1, 0, 1)});
  check_at(walk(area, {0.5, 0.2}, {0.5, 0.1}, body), 0.5, 0.1);
  check_at(walk(area, {0.5, 0.2}, {0.5, 0.6}, body), 0.5, 0.2);
  check_at(walk(area, {0.5, 0.2}, {0.3, 0.6}, body), 0.3, 0.2);

  const WalkableArea wall = room({box(-5, 5, 1, 1.2)});
  CHECK(walk(wall, {0, 0.7}, {0, 3.7}, body).y <= 0.7);
  check_at(walk(wall, {4, 0.7}, {3, 0.7}, body), 3, 0.7);
}

TEST_CASE("rounding does not stick a touching body") {
  const WalkableArea area = room({box(0.6, 1.2, 1.9, 2.5)});
  const glm::dvec2 on_face(0.62, 1.9 - 0.45);
  check_at(walk(area, on_face, on_face + glm::dvec2(0.04, 0.1), body), 0.66, 1.45);

  const glm::dvec2 on_corner(0.537, 1.9 - std::sqrt(body * body - 0.063 * 0.063));
  const glm::dvec2 end = walk(area, on_corner, on_corner + glm::dvec2(0.037, 0.093), body);
  CHECK(end.x > on_corner.x + 0.02);
  CHECK(glm::distance(end, {0.6, 1.9}) == Approx(body).epsilon(1e-9));
}

TEST_CASE("the nearer of two boxes stops a walk, in either order") {
  const Footprint a = box(1, 2, -1, 1);
  const Footprint b = box(2.3, 3, -1, 1);
  check_at(walk(room({a, b}), {0, 0}, {2.7, 0}, body), 0.55, 0);
  check_at(walk(room({b, a}), {0, 0}, {2.7, 0}, body), 0.55, 0);
}

TEST_CASE("a gap lets the body through only if it is wide enough") {
  const double gap = GENERATE(0.1, 0.5, 0.8, 0.88, 0.89, 0.91);
  const WalkableArea area = room({box(-3, -gap / 2, 2, 3), box(gap / 2, 3, 2, 3)});
  glm::dvec2 stepping(0.01, 0);
  for (int step = 0; step < 100; ++step) {
    stepping = walk(area, stepping, stepping + glm::dvec2(0, 0.05), body);
  }
  for (const glm::dvec2 end : {stepping, walk(area, {0.01, 0}, {0.01, 5}, body)}) {
    CHECK(area.is_clear(end, body));
    CHECK((end.y < 2) == (gap < 2 * body));
  }
}

TEST_CASE("the floor's edge cannot squeeze the body into a box") {
  const WalkableArea area = room({{.centre = {4, 0}, .half_size = {0.1, 3}, .yaw = 0.3}}, 5);
  const glm::dvec2 end = walk(area, {4.55, -2}, {6, 4}, body);
  CHECK(area.is_clear(end, body));
  CHECK(end.x == Approx(4.55));
  CHECK(end.y > -2);
  CHECK(end.y < 1);
}

TEST_CASE("random walks keep the walk core's promises") {
  check_at_random("who starts clear ends clear, whatever the boxes' order",
                  [](RandomScenes& random) {
                    std::vector<Footprint> boxes = random.boxes();
                    const WalkableArea area = room(boxes, 6);
                    std::ranges::reverse(boxes);
                    const WalkableArea reversed = room(boxes, 6);
                    glm::dvec2 at = area.nearest_clear(random.point(6), body).value();
                    glm::dvec2 step(0);
                    for (int tick = 0; tick < 600; ++tick) {
                      step = tick % 30 == 0 ? random.point(tick % 150 == 0 ? 0.6 : 0.06) : step;
                      const glm::dvec2 end = walk(area, at, at + step, body);
                      RC_ASSERT(area.is_clear(end, body));
                      RC_ASSERT(glm::distance(end, walk(reversed, at, at + step, body)) == 0.0);
                      RC_ASSERT(glm::distance(at, end) <= 2 * glm::length(step));
                      at = end;
                    }
                  });
  check_at_random("overlap never grows", [](RandomScenes& random) {
    const WalkableArea area = room(random.boxes(), 6);
    for (int trial = 0; trial < 100; ++trial) {
      const glm::dvec2 from = random.point(6);
      const glm::dvec2 end = walk(area, from, from + random.point(2), body);
      for (const Footprint& footprint : area.footprints()) {
        RC_ASSERT(separation(footprint, end).distance >=
                  std::min(separation(footprint, from).distance, body) - touching);
      }
    }
  });
  check_at_random("no step, however long, crosses a wall", [](RandomScenes& random) {
    const Footprint wall{.half_size = {100, 0.025}, .yaw = random.between(-3, 3)};
    const glm::dvec2 through = ahead_of(wall.yaw);
    const glm::dvec2 to = (through + random.point(0.5)) * std::pow(10, random.between(0, 6));
    const glm::dvec2 end = walk(room({wall}, 6), through * -random.between(0.03, 3), to, body);
    RC_ASSERT(glm::dot(end, through) < -0.025);
  });
  check_at_random("the least separation bounds a line closely", [](RandomScenes& random) {
    for (const Footprint& footprint : random.boxes()) {
      const glm::dvec2 from = footprint.centre + random.point(2);
      const glm::dvec2 to = footprint.centre + random.point(2);
      double sampled = 100;
      for (int i = 0; i <= 500; ++i) {
        sampled = std::min(sampled, separation(footprint, glm::mix(from, to, i / 500.0)).distance);
      }
      RC_ASSERT(least_separation(footprint, from, to) <= sampled + 1e-12);
      RC_ASSERT(least_separation(footprint, from, to) >= sampled - 0.006);
    }
  });
}

TEST_CASE("a query sees only the boxes near it") {
  std::vector<Footprint> boxes{box(0, 1, 0, 1)};
  for (int i = 0; i < 2000; ++i) {
    boxes.push_back(box(10 + i, 10.5 + i, i % 40, i % 40 + 1));
  }
  CHECK(room(boxes).footprints_in(Extent().grown(2)).size() == 1);
  CHECK(room(boxes).footprints_in(Extent().grown(5000)).size() == boxes.size());
}

TEST_CASE("the nearest clear spot is beside the box and on the floor") {
  const WalkableArea area = room({box(0, 1, 0, 1)}, 5);
  check_at(area.nearest_clear({-2, 3}, body).value(), -2, 3, 0);
  check_at(area.nearest_clear({0.6, 0.1}, body).value(), 0.6, -0.45);
  check_at(area.nearest_clear({90, 2}, body).value(), 4.55, 2);
  CHECK_FALSE(room({box(-2, 2, -2, 2)}, 2).nearest_clear({0, 0}, body));
  CHECK_FALSE(room({}, 0.3).nearest_clear({0, 0}, body));
}

TEST_CASE("one can walk through a door that the body fits") {
  const double gap = GENERATE(0.0, 0.85, 0.91, 2.0);
  const WalkableArea area = room({box(-5, 2, 0, 0.2), box(2 + gap, 5, 0, 0.2)}, 5);
  CHECK(can_walk(area, {-3, -3}, {-3, 3}, body) == (gap > 2 * body));
  CHECK_FALSE(can_walk(area, {-3, -3}, {-3, -0.1}, body));
}

}  // namespace vitrine::camera
