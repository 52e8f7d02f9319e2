#pragma once

#include <unordered_map>

#include "render/vulkan/renderer.hpp"
#include "render/vulkan/shader_data.hpp"
#include "render/vulkan/uploader.hpp"

namespace vitrine::render::vulkan {

struct GpuMaterial {
  Buffer uniforms;
  DescriptorSet descriptors;
  std::uint32_t features = 0;
  bool whole = true;  // not so while a texture lacks its largest levels
  bool shows_film = false;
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

  /// Call it before a frame's first look-up.
  void begin_frame(Frame& frame, std::size_t allowed_upload_bytes);
  /// Whether the frame had to make do with less than was asked for.
  bool left_some() const { return uploader_.left_some(); }

  /// Starts to fetch their copies from memory. In a short loop over a frame's draws the waits
  /// overlap, which they do not among the rest of the work.
  void expect(const Mesh* mesh, const Material* material) const;

  /// Null while it is on its way, which only a mesh with a coarser level can be.
  const GpuMesh* mesh(const std::shared_ptr<const Mesh>& original);
  const GpuMaterial& material(const std::shared_ptr<const Material>& original);
  /// A white texture for null.
  const GpuTexture& texture(const std::shared_ptr<const Texture>& original);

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

  GpuMaterial make_material(const Material& material);
  template <typename Copy, typename Original, typename Make>
  Entry<Copy>& entry_of(const std::shared_ptr<const Original>& original, Copies<Copy>& copies,
                        const Make& make);
  void retire_unused();

  Allocator& allocator_;
  Uploader uploader_;
  Frame* frame_ = nullptr;
  int frames_to_sweep_ = 0;
  Descriptors& descriptors_;
  Filtering filtering_;
  std::shared_ptr<const Texture> white_;
  Copies<GpuMesh> meshes_;
  Copies<GpuTexture> textures_;
  Copies<GpuMaterial> materials_;
};

}  // namespace vitrine::render::vulkan
