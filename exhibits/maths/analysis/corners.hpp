#pragma once

#include "exhibits/maths/formula/function.hpp"

// The rules of differentiation give |x| a slope at 0, and a step one at its jump.
namespace vitrine::exhibits::maths {

/// On the line through the site along `way`, which is as long as the range that is shown. Where
/// the function ends, one side will do.
bool is_continuous_along(const Function& function, const glm::dvec3& site, const glm::dvec3& way);

Function partial_derivative(const Function& function, int axis);

/// The partial derivative, or NaN if it or the function jumps on the line along `way`.
double unbroken_slope(const Function& function, int axis, const glm::dvec3& site,
                      const glm::dvec3& way);

}  // namespace vitrine::exhibits::maths
