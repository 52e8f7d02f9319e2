#pragma once

#include "exhibits/maths/meshing/patch.hpp"
#include "exhibits/maths/meshing/sheet.hpp"

namespace vitrine::exhibits::maths {

/// Triangles over a grid of `samples` by `samples`, which run up to every break and never across.
/// The patch must outlive the sheet.
Sheet tessellate(const Patch& patch, int samples, ThreadPool& pool);

/// The same for a curve: segments along the first axis of the sites.
Sheet trace(const Patch& patch, int samples);

}  // namespace vitrine::exhibits::maths
