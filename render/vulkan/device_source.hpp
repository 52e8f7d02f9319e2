#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include <vulkan/vulkan_core.h>

namespace vitrine::render::vulkan {

/// One sentence for the visitor: what failed, and what to do about it.
class GraphicsError : public std::runtime_error {
 public:
  /// A new renderer may get over either of the first two, and one on another GPU over the last.
  enum class Cause { lost_device, no_memory, other, refused_window };

  explicit GraphicsError(const std::string& sentence, Cause cause = Cause::other)
      : std::runtime_error(sentence), cause_(cause) {}

  Cause cause() const { return cause_; }

 private:
  Cause cause_;
};

/// Where the renderer's Vulkan objects come from. Left empty, it draws offscreen on the best GPU.
/// A window sets the first two members and OpenXR the next three. The renderer owns what they
/// return, and lets their exceptions pass.
struct DeviceSource {
  std::vector<std::string> instance_extensions;
  std::function<VkSurfaceKHR(VkInstance)> create_surface;

  std::function<VkInstance(const VkInstanceCreateInfo&)> create_instance;
  std::function<VkPhysicalDevice(VkInstance)> choose_gpu;
  std::function<VkDevice(VkPhysicalDevice, const VkDeviceCreateInfo&)> create_device;

  /// The GPU to try first, by its number in list_gpus(), or 0 for the best. `choose_gpu` wins.
  int gpu = 0;
};

/// What OpenXR needs to share the renderer's queue, which is the first of its family.
struct DeviceHandles {
  VkInstance instance = VK_NULL_HANDLE;
  VkPhysicalDevice gpu = VK_NULL_HANDLE;
  VkDevice device = VK_NULL_HANDLE;
  std::uint32_t queue_family = 0;
};

}  // namespace vitrine::render::vulkan
