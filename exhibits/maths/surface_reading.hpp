#pragma once

#include "exhibits/maths/surface.hpp"

namespace vitrine::exhibits::maths {

/// Each of these is a function of the site, as Surface describes it.
std::vector<Function> compile_coordinates(const SurfaceDefinition& definition);
std::vector<Function> compile_domain(const SurfaceDefinition& definition,
                                     const std::vector<Function>& coordinates);

/// The function that gives back one of its variables.
Function coordinate_function(int axis);

/// `function` minus a constant.
Function lowered_by(const Function& function, double level);

}  // namespace vitrine::exhibits::maths
