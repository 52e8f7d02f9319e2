#pragma once

#include "exhibits/assets/models/clusters/mesh_patch.hpp"

// Each takes the clusters of a page, and passes over those of the other kind.
namespace vitrine::exhibits {

/// Merges the pairs of vertices that matter least to the shape and the shading, and averages what
/// they carry. No seam stops it, and none opens. A locked place keeps its position and its look.
Halved with_half_the_triangles(std::span<const MeshPatch> clusters,
                               const std::vector<bool>& locked_places);

/// Averages the points in each cell of a grid.
Halved with_half_the_points(std::span<const MeshPatch> clusters);

}  // namespace vitrine::exhibits
