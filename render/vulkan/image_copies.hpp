#pragma once

#include <glm/glm.hpp>

#include "render/vulkan/barrier.hpp"

// Copies of an image that has just been drawn. All leave it in attachment layout.
namespace vitrine::render::vulkan {

struct SizedImage {
  vk::Image image;
  glm::ivec2 size{0};
};

/// Fills `to` from all of `from`, to be drawn over.
void stretch(const vk::raii::CommandBuffer& commands, const SizedImage& from, const SizedImage& to);

/// Fills `to` from as much of the middle of `from`'s first layer as has its shape.
void copy_middle(const vk::raii::CommandBuffer& commands, const SizedImage& from,
                 const SizedImage& to, const ImageUse& next_use);

/// Fills a window's image from the middle of the left eye's, and readies it for presenting.
void copy_to_mirror(const vk::raii::CommandBuffer& commands, const SizedImage& eyes,
                    const SizedImage& window);

/// Copies the pixels to a buffer, for the host to read once the frame has finished.
void copy_to_host(const vk::raii::CommandBuffer& commands, const SizedImage& picture,
                  vk::Buffer buffer);

/// The other way. The picture is then as if it had just been drawn.
void copy_from_host(const vk::raii::CommandBuffer& commands, vk::Buffer buffer,
                    const SizedImage& picture);

}  // namespace vitrine::render::vulkan
