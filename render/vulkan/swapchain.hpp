#pragma once

#include <chrono>
#include <optional>

#include <glm/glm.hpp>

#include "render/vulkan/device.hpp"

namespace vitrine::render::vulkan {

/// The window's images. They are made again when the window, or the wish for vsync, changes.
class Swapchain {
 public:
  enum class State { ready, remade, not_ready };

  explicit Swapchain(const Device& device);

  /// After `remade`, the GPU is idle and the earlier images are gone.
  State update(glm::ivec2 window_size, bool vsync);

  /// The next image's number, unless none comes in time. Only then is `acquired` signalled.
  std::optional<std::uint32_t> acquire(vk::Semaphore acquired, std::chrono::nanoseconds patience);

  /// Shows the image once drawn(index) is signalled.
  void present(std::uint32_t index) { try_present(index); }
  /// The same. False if the window has changed, and will not show it.
  bool try_present(std::uint32_t index);

  vk::Image image(std::uint32_t index) const { return images_[index]; }
  vk::Semaphore drawn(std::uint32_t index) const { return *drawn_[index]; }
  vk::Format format() const { return format_.format; }
  glm::ivec2 size() const { return size_; }

 private:
  bool succeeded(VkResult result, const char* call);

  const Device& device_;
  vk::SurfaceFormatKHR format_;
  vk::raii::SwapchainKHR handle_{nullptr};
  std::vector<vk::Image> images_;
  std::vector<vk::raii::Semaphore> drawn_;  // one for each image: presenting has no fence
  glm::ivec2 window_size_{0};
  glm::ivec2 size_{0};
  bool vsync_ = true;
  bool stale_ = true;
  bool has_fitted_ = false;  // these images have once been presented as they should be
};

}  // namespace vitrine::render::vulkan
