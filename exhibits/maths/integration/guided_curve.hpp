#pragma once

#include <functional>

#include "exhibits/maths/integration/integrals.hpp"
#include "exhibits/maths/integration/sweep.hpp"

namespace vitrine::exhibits::maths::integration {

/// Of a site, and of the velocity in space with which the curve passes it.
using CurveDensity = std::function<Tally(const glm::dvec3& site, const glm::dvec3& velocity)>;

/// Along a curve that is given by equations. Each chord of its guides is the parameter of an arc.
Tally follow_guides(const Domain& curve, const std::vector<Wall>& walls,
                    const CurveDensity& density, Plan& plan);

}  // namespace vitrine::exhibits::maths::integration
