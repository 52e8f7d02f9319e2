#include "render/mesh.hpp"

#include <span>
#include <utility>

namespace vitrine::render {

std::shared_ptr<const Mesh> share(Mesh mesh) {
  mesh.bounds = bounds_of(mesh.positions);
  return std::make_shared<const Mesh>(std::move(mesh));
}

std::size_t bytes_of(const Mesh& mesh) {
  const auto sum = [](const auto&... streams) { return (std::span(streams).size_bytes() + ...); };
  const PackedStreams packed = mesh.packed ? *mesh.packed : PackedStreams{};
  return sum(packed.normals.view(), packed.tangents.view(), packed.uvs.view(),
             packed.second_uvs.view(), packed.colors.view()) +
         sum(mesh.positions, mesh.normals, mesh.tangents, mesh.uvs, mesh.second_uvs, mesh.colors,
             mesh.indices, mesh.successors) +
         (mesh.coarser ? bytes_of(*mesh.coarser) : 0);
}

void append(Mesh& whole, const Mesh& piece, const glm::mat4& transform) {
  const auto first_vertex = static_cast<std::uint32_t>(whole.positions.size());
  const glm::mat3 linear{transform};
  const glm::mat3 for_normals = glm::transpose(glm::inverse(linear));
  const bool mirrors = glm::determinant(linear) < 0;
  for (const glm::vec3& position : piece.positions) {
    whole.positions.emplace_back(transform * glm::vec4(position, 1));
  }
  for (const glm::vec3& normal : piece.normals) {
    whole.normals.push_back(glm::normalize(for_normals * normal));
  }
  for (const glm::vec4& tangent : piece.tangents) {
    whole.tangents.emplace_back(glm::normalize(linear * glm::vec3(tangent)),
                                mirrors ? -tangent.w : tangent.w);
  }
  whole.uvs.insert(whole.uvs.end(), piece.uvs.begin(), piece.uvs.end());
  whole.second_uvs.insert(whole.second_uvs.end(), piece.second_uvs.begin(), piece.second_uvs.end());
  whole.colors.insert(whole.colors.end(), piece.colors.begin(), piece.colors.end());

  const std::size_t first_index = whole.indices.size();
  for (const std::uint32_t index : piece.indices) {
    whole.indices.push_back(first_vertex + index);
  }
  if (mirrors && piece.topology == Topology::triangles) {
    for (std::size_t i = first_index; i + 2 < whole.indices.size(); i += 3) {
      std::swap(whole.indices[i + 1], whole.indices[i + 2]);
    }
  }
}

}  // namespace vitrine::render
