#pragma once

#include <optional>

#include "exhibits/maths/analysis/critical_points.hpp"

namespace vitrine::exhibits::maths {

/// Where the gradient vanishes close to `start` and the curvature is infinite, as that of |x|^1.5
/// is at 0. Newton's method overshoots such a point.
std::optional<CriticalPoint> settle_on_cusp_of_slope(const Function& function,
                                                     const glm::dvec3& start,
                                                     const glm::dvec3& cell);

}  // namespace vitrine::exhibits::maths
