#pragma once

#include <glm/glm.hpp>

#include "render/vulkan/vulkan.hpp"

// Copies out of an image that has just been drawn. Both leave it in attachment layout.
namespace vitrine::render::vulkan {

struct SizedImage {
  vk::Image image;
  glm::ivec2 size{0};
};

/// Fills a window's image from the middle of the left eye's, and readies it for presenting.
void copy_to_mirror(const vk::raii::CommandBuffer& commands, const SizedImage& eyes,
                    const SizedImage& window);

/// Copies the pixels to a buffer, for the host to read once the frame has finished.
void copy_to_host(const vk::raii::CommandBuffer& commands, const SizedImage& picture,
                  vk::Buffer buffer);

}  // namespace vitrine::render::vulkan
