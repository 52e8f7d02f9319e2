#pragma once

#include <glm/glm.hpp>

namespace vitrine::camera {

/// An upright rectangle on the floor, in (x, z).
struct Extent {
  glm::dvec2 min{0};
  glm::dvec2 max{0};

  glm::dvec2 centre() const { return (min + max) * 0.5; }
  /// Larger by `margin` on every side. Shrinking stops at the centre.
  Extent grown(double margin) const {
    return {glm::min(min - margin, centre()), glm::max(max + margin, centre())};
  }
  glm::dvec2 nearest(glm::dvec2 point) const { return glm::clamp(point, min, max); }
  bool contains(glm::dvec2 point) const { return nearest(point) == point; }
  bool operator==(const Extent&) const = default;
};

/// The ground that a solid thing covers.
struct Footprint {
  glm::dvec2 centre{0};
  glm::dvec2 half_size{0};  // along its own x and z
  double yaw = 0;           // its own +z points along (sin yaw, cos yaw)
  double top = 2;           // metres above the floor
  bool blocks_glides =
      false;  // even though it is lower than the eye, as a well is; nobody stands on it

  /// Whether it stops feet that can get up to `reach` metres above the floor.
  bool stops(double reach) const { return blocks_glides || top > reach; }
  bool operator==(const Footprint&) const = default;
};

Footprint footprint_of(const Extent& extent, double top = 2);
Extent bounds_of(const Footprint& footprint);

struct Separation {
  double distance = 0;   // from the outline; negative inside
  glm::dvec2 normal{0};  // the unit direction in which the distance grows fastest
};

Separation separation(const Footprint& footprint, glm::dvec2 point);

/// The least `separation` of any point between `from` and `to`.
double least_separation(const Footprint& footprint, glm::dvec2 from, glm::dvec2 to);

/// A point of the footprint's own frame, in the world.
glm::dvec2 to_world(const Footprint& footprint, glm::dvec2 local);

}  // namespace vitrine::camera
