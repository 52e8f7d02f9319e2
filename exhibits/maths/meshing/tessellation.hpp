#pragma once

#include "exhibits/maths/meshing/parametric_mesh.hpp"
#include "exhibits/maths/meshing/patch.hpp"

namespace vitrine::exhibits::maths {

/// Triangles over a grid of `samples` by `samples`, which run up to every break and never across.
/// The patch must outlive the sheet.
ParametricMesh tessellate(const Patch& patch, int samples, JobSystem& jobs);

/// The same for a curve: segments along the first axis of the sites.
ParametricMesh trace(const Patch& patch, int samples);

}  // namespace vitrine::exhibits::maths
