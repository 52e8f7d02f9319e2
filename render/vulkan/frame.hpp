#pragma once

#include <optional>

#include "render/vulkan/descriptors.hpp"
#include "render/vulkan/memory.hpp"

namespace vitrine::render::vulkan {

/// What one frame in flight records into and keeps alive.
struct Frame {
  vk::raii::CommandPool pool;
  vk::raii::CommandBuffer commands;
  vk::raii::Fence finished;
  vk::raii::Semaphore image_acquired;
  Buffer uniforms;
  DescriptorSet descriptors;
  std::optional<Buffer> instances;  // grows as needed
  /// Staging buffers and dropped assets, freed once this frame and all before it have finished.
  std::vector<std::shared_ptr<void>> retired;
};

}  // namespace vitrine::render::vulkan
