#pragma once

#include <optional>
#include <vector>

#include "exhibits/maths/formula/function.hpp"
#include "exhibits/maths/integration/tally.hpp"
#include "exhibits/maths/region.hpp"

namespace vitrine::exhibits::maths::integration {

/// Cells are cut a little off centre, so that round numbers do not fall on their edges.
constexpr double cutting_share = 0.4817;

/// One bit for each axis.
using Axes = unsigned;
constexpr Axes axis_bit(int axis) {
  return 1U << axis;
}
/// Those that it reads.
Axes axes_of(const Tape& tape);

/// The sites that are integrated over.
struct SiteSet {
  int dimensions = 3;
  Region bounds;
  std::optional<Function> equation;
  std::vector<Function> conditions;  // each is at most 0
  std::vector<Function> required;    // each has a value

  /// Of a site that is on the equation, if there is one.
  bool holds(const glm::dvec3& site, Budget& budget, double slack = 0) const;
  /// False only if none of the set is in the cell.
  bool may_meet(const Region& cell, Budget& budget) const;
  /// The same, but surer and slower.
  bool may_meet_closely(const Region& cell, Budget& budget, int cuts = 8) const;
};

/// Across the one of these axes along which the cell is the greatest share of the whole.
std::array<Region, 2> halves_of(const Region& cell, const Region& whole, Axes axes);

}  // namespace vitrine::exhibits::maths::integration
