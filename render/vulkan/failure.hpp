#pragma once

#include "render/vulkan/device_source.hpp"
#include "render/vulkan/vulkan.hpp"

namespace vitrine::render::vulkan {

/// One of Vulkan-Hpp's exceptions as a sentence for the visitor.
GraphicsError explained(const vk::SystemError& error);

template <typename Work>
auto explaining_failure(const Work& work) {
  try {
    return work();
  } catch (const vk::SystemError& error) {
    throw explained(error);
  }
}

}  // namespace vitrine::render::vulkan
