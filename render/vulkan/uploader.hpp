#pragma once

#include <limits>

#include "render/mesh.hpp"
#include "render/texture.hpp"
#include "render/vulkan/frame.hpp"

namespace vitrine::render::vulkan {

struct GpuMesh {
  Buffer buffer;
  std::uint32_t streams = 0;
  vk::DeviceSize index_offset = 0;
  vk::IndexType index_type = vk::IndexType::eUint32;
  std::size_t vertices_sent = 0;
  std::size_t indices_sent = 0;
  bool whole = false;
};

/// Its levels are sent from the smallest up, and the view shows those that are complete.
struct GpuTexture {
  GpuImage image;
  std::size_t skipped = 0;  // levels too large for this GPU
  std::uint32_t first_complete = 0;
  int rows_sent = 0;  // of the level before that
  std::shared_ptr<vk::raii::ImageView> view;
  // For a film's:
  std::uint64_t revision = 0;
  std::vector<std::shared_ptr<Buffer>> staging;
};

/// Records the copying of meshes and textures to the GPU, outside any render pass. Given an
/// allowance, it spreads a large one over several frames, so that none of them is late.
class Uploader {
 public:
  static constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

  Uploader(const Device& device, Allocator& allocator) : device_(device), allocator_(allocator) {}

  void begin_frame(Frame& frame, std::size_t allowed_bytes);
  /// Whether anything had to wait for a later frame.
  bool left_some() const { return left_some_; }

  GpuMesh make_room_for(const Mesh& mesh);
  GpuTexture make_room_for(const Texture& texture);

  /// Sends more of it. What has nothing coarser to stand in for it is sent whole.
  void advance(const Mesh& mesh, GpuMesh& copy);
  void advance(const Texture& texture, GpuTexture& copy);
  /// Sends a film's present picture whole, and makes its mipmaps.
  void replace_pixels(const Texture& texture, GpuTexture& copy);

 private:
  GpuTexture make_room_for_film(const Image& picture);
  /// How the GPU holds an image. One that cannot sample blocks gets them decoded.
  Coding coding_of(const Image& image) const;
  /// How many of `count` items may be sent now.
  std::size_t take(std::size_t count, std::size_t item_bytes, bool regardless);
  const Buffer& staging_buffer(std::size_t bytes);

  const Device& device_;
  Allocator& allocator_;
  Frame* frame_ = nullptr;
  std::size_t allowed_bytes_ = 0;
  bool left_some_ = false;
};

}  // namespace vitrine::render::vulkan
