// The Uploader's part in showing a film: one image, whose pixels are replaced.
#include <algorithm>
#include <bit>
#include <cstring>

#include "render/vulkan/barrier.hpp"
#include "render/vulkan/uploader.hpp"

namespace vitrine::render::vulkan {
namespace {

// A film moves only for a visitor who is near it, so the smallest levels would never be sampled.
std::uint32_t film_levels(const Image& picture) {
  const auto longest = static_cast<unsigned>(std::max(picture.width, picture.height));
  return std::min<std::uint32_t>(std::bit_width(longest), 4);
}

vk::ImageSubresourceLayers layers_of(std::uint32_t level) {
  return {vk::ImageAspectFlagBits::eColor, level, 0, 1};
}

vk::Offset3D far_corner(const Image& picture, std::uint32_t level) {
  return {std::max(picture.width >> level, 1), std::max(picture.height >> level, 1), 1};
}

}  // namespace

GpuTexture Uploader::make_room_for_film(const Image& picture) {
  using enum vk::ImageUsageFlagBits;
  constexpr vk::Format format = vk::Format::eR8G8B8A8Srgb;
  const glm::uvec2 size(picture.width, picture.height);
  GpuImage image = allocator_.image({.imageType = vk::ImageType::e2D,
                                     .format = format,
                                     .extent = {size.x, size.y, 1},
                                     .mipLevels = film_levels(picture),
                                     .arrayLayers = 1,
                                     .usage = eSampled | eTransferDst | eTransferSrc});
  auto view = std::make_shared<vk::raii::ImageView>(
      device_.logical, vk::ImageViewCreateInfo{.image = *image.handle,
                                               .viewType = vk::ImageViewType::e2D,
                                               .format = format,
                                               .subresourceRange = whole_image()});
  return {.image = std::move(image), .view = std::move(view)};
}

void Uploader::replace_pixels(const Texture& texture, GpuTexture& copy) {
  const Image& picture = texture.levels.front();
  // A frame in flight holds the buffer that it copies from, so there are as many as such frames.
  auto staging =
      std::ranges::find_if(copy.staging, [](const auto& each) { return each.use_count() == 1; });
  if (staging == copy.staging.end()) {
    staging = copy.staging.insert(
        staging,
        std::make_shared<Buffer>(allocator_.buffer(
            picture.pixels.size(), vk::BufferUsageFlagBits::eTransferSrc, MemoryUse::upload)));
  }
  frame_->retired.push_back(*staging);
  std::memcpy((*staging)->allocation.mapped(), picture.pixels.data(), picture.pixels.size());

  const vk::raii::CommandBuffer& commands = frame_->commands;
  const vk::Image image = *copy.image.handle;
  const glm::uvec2 size(picture.width, picture.height);
  constexpr ImageUse discarded{vk::ImageLayout::eUndefined, image_use::sampled.stage, {}};
  change_use(commands, image, discarded, image_use::copy_target);
  commands.copyBufferToImage(
      *(*staging)->handle, image, image_use::copy_target.layout,
      vk::BufferImageCopy{.imageSubresource = layers_of(0), .imageExtent = {size.x, size.y, 1}});
  for (std::uint32_t level = 0; level < film_levels(picture); ++level) {
    if (level > 0) {
      vk::ImageBlit blit{.srcSubresource = layers_of(level - 1),
                         .dstSubresource = layers_of(level)};
      blit.srcOffsets[1] = far_corner(picture, level - 1);
      blit.dstOffsets[1] = far_corner(picture, level);
      commands.blitImage(image, image_use::copy_source.layout, image, image_use::copy_target.layout,
                         blit, vk::Filter::eLinear);
    }
    change_use(commands, image, image_use::copy_target, image_use::copy_source,
               {vk::ImageAspectFlagBits::eColor, level, 1, 0, 1});
  }
  change_use(commands, image, image_use::copy_source, image_use::sampled);
  copy.revision = texture.revision;
}

}  // namespace vitrine::render::vulkan
