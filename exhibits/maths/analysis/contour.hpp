#pragma once

#include "exhibits/maths/meshing/parametric_mesh.hpp"
#include "exhibits/maths/meshing/patch.hpp"
#include "exhibits/maths/surface.hpp"

namespace vitrine::exhibits::maths {

using Placement = std::function<glm::dvec3(const glm::dvec3&)>;

/// Where a function of two variables is 0, placed in space and clipped to a surface's box and
/// domain. The curves stop at the function's breaks, or at those of `patch` if that is given.
Curves contour(const Function& function, const Region& sites, const Placement& place,
               const Surface& surface, const Patch* patch = nullptr);

/// The same at a z of 0, within a graph's x and y ranges and its domain, whatever its z range.
Curves contour_on_floor(const Function& function, const Surface& graph);

}  // namespace vitrine::exhibits::maths
