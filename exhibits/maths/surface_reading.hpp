#pragma once

#include "exhibits/maths/surface.hpp"

namespace vitrine::exhibits::maths {

/// Each of these is a function of the site, as Surface describes it.
std::vector<Function> compile_coordinates(const SurfaceDefinition& definition);
std::vector<Function> compile_domain(const SurfaceDefinition& definition,
                                     const std::vector<Function>& coordinates);

/// An implicit surface's left side minus its right.
Function compile_difference(const SurfaceDefinition& definition);
/// Absent unless it is an equation in r, θ, ρ or φ.
std::optional<CartesianEquation> compile_polar_equation(const SurfaceDefinition& definition);

/// Whether it is `f(x, y, z) = ...`.
bool has_level_surfaces(const Formula& formula);

/// What a formula of any form stands for: a graph's f, left minus right, or the position.
Term meaning_of(const Formula& formula);

/// The function that gives back one of its variables.
Function coordinate_function(int axis);

/// `function` minus a constant.
Function lowered_by(const Function& function, double level);

}  // namespace vitrine::exhibits::maths
