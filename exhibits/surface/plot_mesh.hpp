#pragma once

#include "exhibits/maths/plot/result.hpp"

namespace vitrine::exhibits {

/// All that a plot shows of its objects, for `export`. Arrows are lines, and marks are left out.
maths::SurfaceMesh whole_mesh(const maths::PlotResult& plot);

}  // namespace vitrine::exhibits
