#pragma once

#include <optional>

#include "shell/xr/calls.hpp"

namespace vitrine::shell::xr {

/// The runtime's ring of images, each with a layer for either eye.
class Swapchain {
 public:
  Swapchain(XrSession session, XrExtent2Di size, VkFormat format, XrSwapchainUsageFlags usage);

  VkFormat format() const { return format_; }
  XrSwapchainSubImage layer(std::uint32_t eye) const {
    return {swapchain_.get(), {{0, 0}, size_}, eye};
  }

  /// The image to draw into, or null while the runtime still reads it. It stays the same image
  /// until release().
  VkImage acquire();
  void release();

 private:
  Owned<XrSwapchain, xrDestroySwapchain> swapchain_;
  XrExtent2Di size_;
  VkFormat format_;
  std::vector<XrSwapchainImageVulkan2KHR> images_;
  std::optional<std::uint32_t> acquired_;
  bool ready_ = false;
};

}  // namespace vitrine::shell::xr
