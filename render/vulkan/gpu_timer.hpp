#pragma once

#include <array>
#include <optional>

#include <glm/glm.hpp>

#include "render/vulkan/memory.hpp"

namespace vitrine::render::vulkan {

/// Measures how long the GPU takes over frames, and never waits for it.
class GpuTimer {
 public:
  GpuTimer(const Device& device, Allocator& allocator);

  /// Call these first and last in a frame of the FrameRing that will be submitted. `start` returns
  /// the milliseconds of the frame before last, or 0 if that drew another area or has no time.
  double start(const vk::raii::CommandBuffer& commands, glm::ivec2 area);
  void stop(const vk::raii::CommandBuffer& commands);

 private:
  using Stamps = std::array<std::uint64_t, 2>;

  std::uint64_t valid_bits_;  // none, if this queue has no clock
  double ms_per_tick_;
  vk::raii::QueryPool queries_;
  Buffer stamps_;
  std::array<std::optional<glm::ivec2>, 2> areas_;  // for each frame in flight
  std::uint32_t slot_ = 0;
};

}  // namespace vitrine::render::vulkan
