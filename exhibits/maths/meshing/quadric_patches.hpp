#pragma once

#include <optional>
#include <vector>

#include "exhibits/maths/meshing/patch.hpp"
#include "exhibits/maths/quadric.hpp"

namespace vitrine::exhibits::maths {

/// Exact parametrisations that cover a quadric within a box: a curve for a line, and none for a
/// point. Absent if the quadric is centred so far off that they would be coarse in the box.
std::optional<std::vector<Patch>> patches_of(const Quadric& quadric, const Region& box);

}  // namespace vitrine::exhibits::maths
