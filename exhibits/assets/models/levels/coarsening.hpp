#pragma once

#include <optional>
#include <vector>

#include "render/mesh.hpp"

// Two ways to the next level of detail.
namespace vitrine::exhibits {

struct Coarsened {
  render::Mesh mesh;  // its `error` counts from the mesh that it was made from
  std::vector<render::Successor> successors;
  /// The share of the vertices that were in parts thinner than a cell: bars, stems and leaves.
  float thin_share = 0;
};

/// Merges the vertices in each cell of a grid, and averages what they carry, as a mipmap does
/// texels. It is quick, and no seam or tangle stops it, but it spends triangles evenly.
Coarsened merged_in_cells(const render::Mesh& mesh, float cell_size);

/// Collapses the edges that matter least to the shape, until about half the triangles are left or
/// seams allow no more. It knows nothing of colours.
Coarsened with_edges_collapsed(const render::Mesh& mesh);

/// Orders triangles and vertices as a GPU likes them, and drops the vertices that are not used.
/// Returns the new number of each old vertex, or Successor::none.
std::vector<std::uint32_t> order_for_drawing(render::Mesh& mesh);

}  // namespace vitrine::exhibits
