#include "render/vulkan/image_copies.hpp"

namespace vitrine::render::vulkan {
namespace {

constexpr vk::ImageSubresourceLayers first_layer{vk::ImageAspectFlagBits::eColor, 0, 0, 1};

void copy_region(const vk::raii::CommandBuffer& commands, const SizedImage& from, glm::ivec2 corner,
                 const SizedImage& to, const ImageUse& next_use) {
  vk::ImageBlit blit{.srcSubresource = first_layer, .dstSubresource = first_layer};
  blit.srcOffsets[0] = vk::Offset3D{corner.x, corner.y, 0};
  blit.srcOffsets[1] = vk::Offset3D{corner.x + from.size.x, corner.y + from.size.y, 1};
  blit.dstOffsets[1] = vk::Offset3D{to.size.x, to.size.y, 1};

  change_use(commands, from.image, image_use::attachment, image_use::copy_source);
  change_use(commands, to.image, image_use::none, image_use::copy_target);
  commands.blitImage(from.image, image_use::copy_source.layout, to.image,
                     image_use::copy_target.layout, blit, vk::Filter::eLinear);
  change_use(commands, to.image, image_use::copy_target, next_use);
  change_use(commands, from.image, image_use::copy_source, image_use::attachment);
}

}  // namespace

void stretch(const vk::raii::CommandBuffer& commands, const SizedImage& from,
             const SizedImage& to) {
  ImageUse drawn_over = image_use::attachment;
  drawn_over.access |= vk::AccessFlagBits::eColorAttachmentRead;
  copy_region(commands, from, {0, 0}, to, drawn_over);
}

void copy_middle(const vk::raii::CommandBuffer& commands, const SizedImage& from,
                 const SizedImage& to, const ImageUse& next_use) {
  const glm::vec2 scales = glm::vec2(from.size) / glm::vec2(to.size);
  const glm::ivec2 shown = glm::clamp(glm::ivec2(glm::vec2(to.size) * std::min(scales.x, scales.y)),
                                      glm::ivec2(1), from.size);
  copy_region(commands, {from.image, shown}, (from.size - shown) / 2, to, next_use);
}

void copy_to_mirror(const vk::raii::CommandBuffer& commands, const SizedImage& eyes,
                    const SizedImage& window) {
  copy_middle(commands, eyes, window, image_use::presented);
}

void copy_to_host(const vk::raii::CommandBuffer& commands, const SizedImage& picture,
                  vk::Buffer buffer) {
  const glm::uvec2 extent{picture.size};
  change_use(commands, picture.image, image_use::attachment, image_use::copy_source);
  commands.copyImageToBuffer(
      picture.image, image_use::copy_source.layout, buffer,
      vk::BufferImageCopy{.imageSubresource = first_layer, .imageExtent = {extent.x, extent.y, 1}});
  change_use(commands, picture.image, image_use::copy_source, image_use::attachment);
  show_copies_to_host(commands);
}

void copy_from_host(const vk::raii::CommandBuffer& commands, vk::Buffer buffer,
                    const SizedImage& picture) {
  const glm::uvec2 extent{picture.size};
  change_use(commands, picture.image, image_use::none, image_use::copy_target);
  commands.copyBufferToImage(
      buffer, picture.image, image_use::copy_target.layout,
      vk::BufferImageCopy{.imageSubresource = first_layer, .imageExtent = {extent.x, extent.y, 1}});
  change_use(commands, picture.image, image_use::copy_target, image_use::attachment);
}

}  // namespace vitrine::render::vulkan
