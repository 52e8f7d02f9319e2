#pragma once

#include <optional>
#include <vector>

#include "exhibits/maths/formula/function.hpp"
#include "exhibits/maths/region.hpp"

namespace vitrine::exhibits::maths {

/// Finds where several functions are all 0. There may be more of them than variables or fewer, and
/// their zeros may be multiple. Interval arithmetic rules cells out, and Newton's method does the
/// rest. Lengths are shares of the box, whose z is 0 if there are two variables.
struct CommonZeros {
  /// How far off a point may be.
  static constexpr double slack = 1e-9;

  Region box;
  std::vector<Function> equations;   // each is 0
  std::vector<Function> conditions;  // each is at most 0

  /// Halves cells of one size, and keeps those that may hold a point, until they are `finest`
  /// long or more than `most`.
  std::vector<Region> sift(std::vector<Region> cells, std::size_t most, double finest) const;

  /// A point in or near the cell, at which no equation has a break.
  std::optional<glm::dvec3> settle(const Region& cell) const;

  /// All that the function may be at a point that was found.
  Interval round(const Function& function, const glm::dvec3& site) const;

  /// The longest of a vector's parts.
  double share_of(const glm::dvec3& way) const;
};

}  // namespace vitrine::exhibits::maths
