#include "render/vulkan/uploader.hpp"

#include <algorithm>
#include <cstring>

#include "render/texture_blocks.hpp"
#include "render/vulkan/barrier.hpp"
#include "render/vulkan/vertex_layout.hpp"

namespace vitrine::render::vulkan {
namespace {

// What is this small costs less to send than to do without.
constexpr std::size_t always_sent_bytes = std::size_t{256} << 10U;

vk::Format format_of(PixelFormat format, Coding coding) {
  using enum vk::Format;
  const bool srgb = format == PixelFormat::srgb8;
  switch (coding) {
    case Coding::bc1:
      return srgb ? eBc1RgbSrgbBlock : eBc1RgbUnormBlock;
    case Coding::bc3:
      return srgb ? eBc3SrgbBlock : eBc3UnormBlock;
    case Coding::bc5:
      return eBc5UnormBlock;
    case Coding::plain:
      break;
  }
  if (format == PixelFormat::single8) {
    return eR8Unorm;
  }
  return srgb ? eR8G8B8A8Srgb : eR8G8B8A8Unorm;
}

/// Rows of an image, as they are in the given coding.
struct ImageRows {
  const Image* image;
  Coding coding;
  int first;
  int count;

  std::size_t bytes_in(int rows) const {
    return image->format == PixelFormat::single8 ? static_cast<std::size_t>(image->width) * rows
                                                 : coded_bytes(image->width, rows, coding);
  }
  void write(std::byte* out) const {
    if (coding == image->coding) {
      std::memcpy(out, image->bytes().data() + bytes_in(first), bytes_in(count));
    } else {
      decode_blocks(*image, first, count, reinterpret_cast<std::uint8_t*>(out));
    }
  }
};

std::size_t index_bytes(vk::IndexType type) {
  return type == vk::IndexType::eUint16 ? 2 : 4;
}

vk::ImageSubresourceRange levels_from(std::uint32_t first, std::uint32_t count) {
  return {vk::ImageAspectFlagBits::eColor, first, count, 0, 1};
}

}  // namespace

void Uploader::begin_frame(Frame& frame, std::size_t allowed_bytes) {
  frame_ = &frame;
  allowed_bytes_ = allowed_bytes;
  left_some_ = false;
}

std::size_t Uploader::take(std::size_t count, std::size_t item_bytes, bool regardless) {
  const std::size_t taken = regardless ? count : std::min(count, allowed_bytes_ / item_bytes);
  allowed_bytes_ -= std::min(allowed_bytes_, taken * item_bytes);
  left_some_ = left_some_ || taken < count;
  return taken;
}

const Buffer& Uploader::staging_buffer(std::size_t bytes) {
  const auto buffer = std::make_shared<Buffer>(
      allocator_.buffer(bytes, vk::BufferUsageFlagBits::eTransferSrc, MemoryUse::upload));
  frame_->retired.push_back(buffer);
  return *buffer;
}

GpuMesh Uploader::make_room_for(const Mesh& mesh) {
  const std::uint32_t streams = streams_of(mesh);
  const std::size_t vertex_bytes = mesh.positions.size() * VertexLayout(streams).stride;
  const auto type =
      mesh.positions.size() <= 0xFFFF ? vk::IndexType::eUint16 : vk::IndexType::eUint32;
  using enum vk::BufferUsageFlagBits;
  return {allocator_.buffer(vertex_bytes + mesh.indices.size() * index_bytes(type),
                            eVertexBuffer | eIndexBuffer | eTransferDst, MemoryUse::gpu_only),
          streams, vertex_bytes, type};
}

void Uploader::advance(const Mesh& mesh, GpuMesh& copy) {
  const bool regardless = !mesh.coarser || copy.index_offset <= always_sent_bytes;
  const std::size_t stride = copy.index_offset / mesh.positions.size();
  const std::size_t width = index_bytes(copy.index_type);
  const std::size_t vertices = take(mesh.positions.size() - copy.vertices_sent, stride, regardless);
  const std::size_t indices = take(mesh.indices.size() - copy.indices_sent, width, regardless);
  if (vertices + indices == 0) {
    return;
  }
  const Buffer& staging = staging_buffer(vertices * stride + indices * width);
  const auto send = [&](std::size_t from, std::size_t to, std::size_t bytes) {
    if (bytes > 0) {
      frame_->commands.copyBuffer(*staging.handle, *copy.buffer.handle,
                                  vk::BufferCopy{from, to, bytes});
    }
  };
  pack_vertices(mesh, copy.vertices_sent, vertices, staging.allocation.mapped());
  send(0, copy.vertices_sent * stride, vertices * stride);

  const auto source = std::span(mesh.indices).subspan(copy.indices_sent, indices);
  std::byte* const out = staging.allocation.mapped() + vertices * stride;
  if (copy.index_type == vk::IndexType::eUint16) {
    std::ranges::transform(source, reinterpret_cast<std::uint16_t*>(out),
                           [](std::uint32_t index) { return static_cast<std::uint16_t>(index); });
  } else {
    std::memcpy(out, source.data(), source.size_bytes());
  }
  send(vertices * stride, copy.index_offset + copy.indices_sent * width, indices * width);

  copy.vertices_sent += vertices;
  copy.indices_sent += indices;
  copy.whole =
      copy.vertices_sent == mesh.positions.size() && copy.indices_sent == mesh.indices.size();
}

Coding Uploader::coding_of(const Image& image) const {
  return device_.features.textureCompressionBC == VK_TRUE ? image.coding : Coding::plain;
}

GpuTexture Uploader::make_room_for(const Texture& texture) {
  if (texture.revision > 0) {
    return make_room_for_film(texture.levels.front());
  }
  std::span<const Image> levels = texture.levels;
  const auto longest = static_cast<int>(device_.properties.limits.maxImageDimension2D);
  while (levels.size() > 1 && std::max(levels[0].width, levels[0].height) > longest) {
    levels = levels.subspan(1);
  }
  const glm::uvec2 size(levels[0].width, levels[0].height);
  const auto count = static_cast<std::uint32_t>(levels.size());
  GpuImage image = allocator_.image(
      {.imageType = vk::ImageType::e2D,
       .format = format_of(levels[0].format, coding_of(levels[0])),
       .extent = {size.x, size.y, 1},
       .mipLevels = count,
       .arrayLayers = 1,
       .usage = vk::ImageUsageFlagBits::eSampled | vk::ImageUsageFlagBits::eTransferDst});
  change_use(frame_->commands, *image.handle, image_use::none, image_use::copy_target);
  return {std::move(image), texture.levels.size() - count, count};
}

void Uploader::advance(const Texture& texture, GpuTexture& copy) {
  const std::span<const Image> levels = std::span(texture.levels).subspan(copy.skipped);
  const std::uint32_t complete_before = copy.first_complete;
  std::vector<vk::BufferImageCopy> regions;
  std::vector<ImageRows> sources;
  std::size_t bytes = 0;
  while (copy.first_complete > 0) {
    const Image& level = levels[copy.first_complete - 1];
    ImageRows rows{&level, coding_of(level), copy.rows_sent, level.height - copy.rows_sent};
    const bool regardless =
        copy.first_complete == levels.size() || rows.bytes_in(level.height) <= always_sent_bytes;
    const std::size_t bands = take(blocks_in(rows.count), rows.bytes_in(block_side), regardless);
    if (bands == 0) {
      break;
    }
    rows.count = std::min(rows.count, static_cast<int>(bands) * block_side);
    const glm::uvec2 size(level.width, rows.count);
    regions.push_back(
        {.bufferOffset = bytes,
         .imageSubresource = {vk::ImageAspectFlagBits::eColor, copy.first_complete - 1, 0, 1},
         .imageOffset = {0, copy.rows_sent, 0},
         .imageExtent = {size.x, size.y, 1}});
    sources.push_back(rows);
    bytes += (rows.bytes_in(rows.count) + 15) / 16 * 16;
    copy.rows_sent = (copy.rows_sent + rows.count) % level.height;
    copy.first_complete -= copy.rows_sent == 0 ? 1 : 0;
  }
  if (regions.empty()) {
    return;
  }
  const Buffer& staging = staging_buffer(bytes);
  for (std::size_t index = 0; index < regions.size(); ++index) {
    sources[index].write(staging.allocation.mapped() + regions[index].bufferOffset);
  }
  levels[0].packed.page_out();
  frame_->commands.copyBufferToImage(*staging.handle, *copy.image.handle,
                                     image_use::copy_target.layout, regions);
  if (copy.first_complete == complete_before) {
    return;
  }
  change_use(frame_->commands, *copy.image.handle, image_use::copy_target, image_use::sampled,
             levels_from(copy.first_complete, complete_before - copy.first_complete));

  // A single channel fills all four, so that a shadow can use it as alpha.
  using enum vk::ComponentSwizzle;
  const bool single = levels[0].format == PixelFormat::single8;
  frame_->retired.push_back(copy.view);
  copy.view = std::make_shared<vk::raii::ImageView>(
      device_.logical,
      vk::ImageViewCreateInfo{
          .image = *copy.image.handle,
          .viewType = vk::ImageViewType::e2D,
          .format = format_of(levels[0].format, coding_of(levels[0])),
          .components = single ? vk::ComponentMapping{eR, eR, eR, eR} : vk::ComponentMapping{},
          .subresourceRange = levels_from(copy.first_complete, VK_REMAINING_MIP_LEVELS)});
}

}  // namespace vitrine::render::vulkan
