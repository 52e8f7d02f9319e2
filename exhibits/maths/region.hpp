#pragma once

#include <vector>

#include <glm/glm.hpp>

namespace vitrine::exhibits::maths {

struct Range {
  double min = 0;
  double max = 0;

  bool operator==(const Range&) const = default;
};

/// An axis-aligned box in a surface's own coordinates, or in those that it is parametrised by.
struct Region {
  glm::dvec3 min{0};
  glm::dvec3 max{0};

  glm::dvec3 size() const { return max - min; }
  glm::dvec3 centre() const { return (min + max) * 0.5; }
  Range along(int axis) const { return {min[axis], max[axis]}; }
  bool contains(const glm::dvec3& point) const {
    return glm::all(glm::greaterThanEqual(point, min)) && glm::all(glm::lessThanEqual(point, max));
  }
};

/// A closed polyline repeats its first point at its end.
using Polyline = std::vector<glm::dvec3>;

/// A set of points that has no area.
struct Curves {
  std::vector<Polyline> lines;
  std::vector<glm::dvec3> points;  // isolated ones
};

}  // namespace vitrine::exhibits::maths
