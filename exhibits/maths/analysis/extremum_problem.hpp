#pragma once

#include <vector>

#include "exhibits/maths/analysis/common_zeros.hpp"

namespace vitrine::exhibits::maths {

/// A function on a closed set. With two variables, the box's z is 0.
struct ExtremumProblem {
  Function function;
  std::vector<Function> equations;   // each is 0 on the set; fewer than there are variables
  std::vector<Function> conditions;  // each is at most 0 on it
  Region box;
};

/// The set within a box, with one more condition, which fails where the function has no value.
CommonZeros set_of(const ExtremumProblem& problem, const Region& box);

/// An equation such as x^2 - 2xy + y^2 = 0 has no gradient anywhere on its curve. Its slope in an
/// odd direction takes its place, and it stays as two conditions.
void mend_double_zeros(CommonZeros& set, const std::vector<Region>& cells);

/// Whether some of the set, at which the function has a value, lies outside the box.
bool leaves_box(const ExtremumProblem& problem);

/// Whether the gradient is nothing beside what it is a little way off.
bool has_zero_gradient(const Function& function, const glm::dvec3& site, const Region& box);

}  // namespace vitrine::exhibits::maths
