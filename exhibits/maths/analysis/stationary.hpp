#pragma once

#include <functional>
#include <optional>

#include "exhibits/maths/analysis/critical_points.hpp"

namespace vitrine::exhibits::maths {

using SiteFilter = std::function<bool(const glm::dvec3&)>;

/// The critical sites of a function of two variables, all with a z of 0. Given a level, it looks
/// only in the cells where the function may have that value.
CriticalSet find_stationary(const Function& function, const Region& sites, const SiteFilter& wanted,
                            std::optional<double> level = {});

/// Where the gradient vanishes close to `start`, by Newton's method, and what kind of point it is.
std::optional<CriticalPoint> settle_on_stationary(const Function& function, const glm::dvec3& start,
                                                  const glm::dvec3& cell);

/// A strict peak or pit close to `start`, found without derivatives.
std::optional<CriticalPoint> settle_on_tip(const Function& function, const glm::dvec3& start,
                                           const glm::dvec3& cell);

}  // namespace vitrine::exhibits::maths
