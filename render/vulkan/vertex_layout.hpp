#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "render/mesh.hpp"
#include "render/vulkan/vulkan.hpp"

namespace vitrine::render::vulkan {

/// How a mesh's vertices are packed, one after another, in the first of two vertex buffers. The
/// second holds InstanceData.
struct VertexLayout {
  /// `streams` are feature bits.
  explicit VertexLayout(std::uint32_t streams);

  std::array<vk::VertexInputAttributeDescription, 14> attributes;
  std::uint32_t stride = 0;
};

/// The feature bits of the streams that a mesh has.
std::uint32_t streams_of(const Mesh& mesh);

/// The length that a packed shift of 1 stands for.
inline float shift_scale(const Mesh& mesh) {
  const glm::vec3 size = mesh.bounds.size();
  return 1.5F * std::max({size.x, size.y, size.z, 1e-30F});
}

/// Writes `count` vertices from `first` on, in the layout of the mesh's streams.
void pack_vertices(const Mesh& mesh, std::size_t first, std::size_t count, std::byte* out);

}  // namespace vitrine::render::vulkan
