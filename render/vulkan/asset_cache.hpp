#pragma once

#include <unordered_map>

#include "render/mesh.hpp"
#include "render/vulkan/frame.hpp"
#include "render/vulkan/renderer.hpp"
#include "render/vulkan/shader_data.hpp"

namespace vitrine::render::vulkan {

struct GpuMesh {
  Buffer buffer;
  std::array<vk::DeviceSize, vertex_streams> stream_offsets{};
  vk::DeviceSize index_offset = 0;
  std::uint32_t features = 0;
};

struct GpuTexture {
  GpuImage image;
  vk::raii::ImageView view;
};

struct GpuMaterial {
  Buffer uniforms;
  DescriptorSet descriptors;
  std::uint32_t features = 0;
};

/// How a material's textures are filtered.
struct Filtering {
  bool between_levels = true;
  int anisotropy = 1;
};

/// The GPU's copies of meshes, textures and materials. A copy is made at first use, by commands
/// recorded into that frame outside any render pass, and lives as long as its original.
class AssetCache {
 public:
  AssetCache(const Device& device, Allocator& allocator, Descriptors& descriptors);

  const GpuMesh& mesh(const std::shared_ptr<const Mesh>& original, Frame& frame);
  const GpuMaterial& material(const std::shared_ptr<const Material>& original, Frame& frame);
  /// A white texture for null.
  vk::ImageView texture(const std::shared_ptr<const Texture>& original, Frame& frame);

  /// Call it before a frame's first look-up: a dead original's address may be in use again.
  void retire_unused(Frame& frame);

  /// The GPU must be idle.
  void set_filtering(const Filtering& filtering);

  MemoryStats stats() const;

 private:
  template <typename Copy>
  struct Entry {
    std::weak_ptr<const void> original;
    std::shared_ptr<Copy> copy;
  };
  template <typename Copy>
  using Copies = std::unordered_map<const void*, Entry<Copy>>;

  const Buffer& staging_buffer(vk::DeviceSize size, Frame& frame);
  GpuMesh upload(const Mesh& mesh, Frame& frame);
  GpuTexture upload(const Texture& texture, Frame& frame);
  GpuMaterial upload(const Material& material, Frame& frame);
  template <typename Copy, typename Original>
  const Copy& copy_of(const std::shared_ptr<const Original>& original, Copies<Copy>& copies,
                      Frame& frame);

  const Device& device_;
  Allocator& allocator_;
  Descriptors& descriptors_;
  Filtering filtering_;
  std::shared_ptr<const Texture> white_;
  Copies<GpuMesh> meshes_;
  Copies<GpuTexture> textures_;
  Copies<GpuMaterial> materials_;
};

}  // namespace vitrine::render::vulkan
