#pragma once

#include "exhibits/maths/meshing/parametric_mesh.hpp"

namespace vitrine::exhibits::maths {

using Sheet = ParametricMesh;

}  // namespace vitrine::exhibits::maths
