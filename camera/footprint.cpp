#include "camera/footprint.hpp"

#include <algorithm>
#include <cmath>

#include "camera/trigonometry.hpp"

namespace vitrine::camera {
namespace {

glm::dmat2 world_from_footprint(const Footprint& footprint) {
  const auto [sine, cosine] = sine_cosine(footprint.yaw);
  return {cosine, -sine, sine, cosine};
}

double box_distance(glm::dvec2 half_size, glm::dvec2 local) {
  const glm::dvec2 beyond = glm::abs(local) - half_size;
  return beyond.x > 0 && beyond.y > 0 ? glm::length(beyond) : std::max(beyond.x, beyond.y);
}

}  // namespace

Footprint footprint_of(const Extent& extent, double top) {
  return {.centre = extent.centre(), .half_size = (extent.max - extent.min) * 0.5, .top = top};
}

Extent bounds_of(const Footprint& footprint) {
  const glm::dmat2 axes = world_from_footprint(footprint);
  const glm::dvec2 reach =
      glm::abs(axes[0] * footprint.half_size.x) + glm::abs(axes[1] * footprint.half_size.y);
  return {footprint.centre - reach, footprint.centre + reach};
}

glm::dvec2 to_world(const Footprint& footprint, glm::dvec2 local) {
  return footprint.centre + world_from_footprint(footprint) * local;
}

Separation separation(const Footprint& footprint, glm::dvec2 point) {
  const glm::dmat2 axes = world_from_footprint(footprint);
  const glm::dvec2 local = (point - footprint.centre) * axes;
  const glm::dvec2 beyond = glm::abs(local) - footprint.half_size;
  const glm::dvec2 side(local.x < 0 ? -1 : 1, local.y < 0 ? -1 : 1);
  glm::dvec2 normal = beyond.x > beyond.y ? glm::dvec2(1, 0) : glm::dvec2(0, 1);
  if (beyond.x > 0 && beyond.y > 0) {
    normal = glm::normalize(beyond);
  }
  return {box_distance(footprint.half_size, local), axes * (normal * side)};
}

// The distance is convex along the line. Its least value is at an end, abreast of a corner, or
// where the nearest face changes: on a centre line or on a corner's bisector.
double least_separation(const Footprint& footprint, glm::dvec2 from, glm::dvec2 to) {
  const glm::dmat2 axes = world_from_footprint(footprint);
  const glm::dvec2 half = footprint.half_size;
  const glm::dvec2 start = (from - footprint.centre) * axes;
  const glm::dvec2 end = (to - footprint.centre) * axes;
  const glm::dvec2 line = end - start;

  double least = std::min(box_distance(half, start), box_distance(half, end));
  const auto try_crossing = [&](glm::dvec2 through, glm::dvec2 normal) {
    const double rate = glm::dot(line, normal);
    const double share = rate == 0 ? 0 : glm::dot(through - start, normal) / rate;
    if (share > 0 && share < 1) {
      least = std::min(least, box_distance(half, start + line * share));
    }
  };
  try_crossing({0, 0}, {1, 0});
  try_crossing({0, 0}, {0, 1});
  for (const glm::dvec2 side : {glm::dvec2(1, 1), {1, -1}, {-1, 1}, {-1, -1}}) {
    try_crossing(half * side, line);
    try_crossing(half * side, {side.x, -side.y});
  }
  return least;
}

}  // namespace vitrine::camera
