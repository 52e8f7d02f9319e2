#pragma once

#include "exhibits/maths/region.hpp"
#include "render/mesh.hpp"

namespace vitrine::exhibits {

/// Where a mesh ends, but not where it only meets itself along a seam.
maths::Curves rim_of(const render::Mesh& mesh);

}  // namespace vitrine::exhibits
