#pragma once

#include "render/vulkan/device.hpp"

namespace vitrine::render::vulkan {

/// Whether it is Mesa's software rasteriser, whose costs differ most from a GPU's.
inline bool is_lavapipe(const Device& device) {
  return device.properties.vendorID == VK_VENDOR_ID_MESA &&
         device.properties.deviceType == vk::PhysicalDeviceType::eCpu;
}

/// Lavapipe rasterises nothing until it has shaded a subpass's last vertex, which it does on one
/// thread. A timestamp makes it start on what it has, so that the other cores are not idle.
class RasterStarter {
 public:
  explicit RasterStarter(const Device& device);

  /// Call it before the render pass.
  void reset(const vk::raii::CommandBuffer& commands);
  /// Call it after each draw, with the number of triangles so far.
  void advance(const vk::raii::CommandBuffer& commands, std::size_t triangles);

 private:
  vk::raii::QueryPool timestamps_ = nullptr;  // null for other drivers
  std::uint32_t written_ = 0;
};

}  // namespace vitrine::render::vulkan
