#pragma once

#include <algorithm>
#include <span>

#include "exhibits/assets/models/fault_tally.hpp"
#include "render/mesh.hpp"

// Takes out of a mesh what validate_mesh would refuse, and counts what it would mend in silence.
namespace vitrine::exhibits {

constexpr std::size_t corners_of(render::Topology topology) {
  return topology == render::Topology::triangles ? 3 : topology == render::Topology::lines ? 2 : 1;
}

template <int Size>
bool is_finite_vector(const glm::vec<Size, float>& value) {
  return std::isfinite(glm::dot(value, glm::vec<Size, float>(0.25F)));
}

/// Drops each triangle, line or point that has an index of which `is_bad` holds.
template <typename IsBad>
void drop_primitives(render::Mesh& mesh, const IsBad& is_bad) {
  const std::size_t corners = corners_of(mesh.topology);
  std::size_t kept = 0;
  for (std::size_t at = 0; at + corners <= mesh.indices.size(); at += corners) {
    const std::span primitive(&mesh.indices[at], corners);
    if (std::ranges::none_of(primitive, is_bad)) {
      for (const std::uint32_t index : primitive) {
        mesh.indices[kept++] = index;
      }
    }
  }
  mesh.indices.resize(kept);
}

/// Throws BadContent if half of the faces or more are bad: the rest are then not to be trusted.
void drop_faces_out_of_range(render::Mesh& mesh, FaultTally& faults);

/// Returns how many positions are not numbers. The indices must be in range.
std::size_t drop_points_without_position(render::Mesh& mesh);

void note_bad_uvs_and_colors(const render::Mesh& mesh, FaultTally& faults);

}  // namespace vitrine::exhibits
