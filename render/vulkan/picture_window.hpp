#pragma once

#include "render/vulkan/frame_ring.hpp"
#include "render/vulkan/swapchain.hpp"

namespace vitrine::render::vulkan {

/// Shows pictures from the host's memory in a window, through a device that nothing else uses.
class PictureWindow {
 public:
  explicit PictureWindow(const DeviceSource& window);
  PictureWindow(const PictureWindow&) = delete;
  PictureWindow& operator=(const PictureWindow&) = delete;
  ~PictureWindow();

  /// `pixels` are sRGB, four bytes each. It may block for as long as the window is hidden.
  void show(const std::byte* pixels, glm::ivec2 size, glm::ivec2 window_size);

 private:
  Device device_;
  Allocator allocator_{device_};
  Descriptors descriptors_{device_};
  FrameRing frames_{device_, allocator_, descriptors_};
  Swapchain swapchain_{device_};
  std::optional<Buffer> staging_;
  std::optional<GpuImage> picture_;
  glm::ivec2 size_{0};  // of those two
};

}  // namespace vitrine::render::vulkan
