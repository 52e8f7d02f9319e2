#pragma once

#include <cmath>
#include <vector>

#include "exhibits/maths/region.hpp"

namespace vitrine::exhibits::maths {

/// The `index`th of `count` evenly spaced numbers, exactly 0 in the middle of a range about 0.
inline double sample_of(const Range& range, int index, int count) {
  if (index == 0 || index == count - 1) {
    return index == 0 ? range.min : range.max;
  }
  return (range.min * (count - 1 - index) + range.max * index) / (count - 1);
}

/// Row by row over the region's first two axes, or along just the first if there is one row.
std::vector<glm::dvec3> grid_of(const Region& region, int columns, int rows);

/// A range that shows the values. If they may have a pole, it leaves out the far ones.
Range fitted_range(std::vector<double> values, bool may_have_poles);

inline bool is_finite(const glm::dvec3& point) {
  return std::isfinite(point.x) && std::isfinite(point.y) && std::isfinite(point.z);
}

}  // namespace vitrine::exhibits::maths
