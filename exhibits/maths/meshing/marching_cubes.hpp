#pragma once

#include "exhibits/base/job_system.hpp"
#include "exhibits/maths/formula/function.hpp"
#include "exhibits/maths/region.hpp"
#include "render/mesh.hpp"

namespace vitrine::exhibits::maths {

struct MarchedMesh {
  render::Mesh mesh;

  /// Some vertex has a NaN normal, or a NaN position because a pole or a jump changed the sign.
  bool has_flaws = false;
};

/// Where a function changes sign on a lattice of `samples` cubed, with every vertex shared.
MarchedMesh march_cubes(const Function& function, const Region& box, int samples, JobSystem& jobs);

}  // namespace vitrine::exhibits::maths
