#pragma once

#include "render/vulkan/device_source.hpp"
#include "render/vulkan/vulkan.hpp"

namespace vitrine::render::vulkan {

/// The instance, the GPU and its one queue, and the window's surface if there is one. A GPU that
/// cannot do the job is passed over for the next best.
struct Device {
  explicit Device(const DeviceSource& source);

  vk::raii::Context context;
  vk::raii::Instance instance;
  vk::raii::SurfaceKHR surface;
  vk::raii::PhysicalDevice gpu;
  vk::PhysicalDeviceProperties properties;
  vk::PhysicalDeviceFeatures features;  // those that are switched on
  std::uint32_t queue_family;
  vk::raii::Device logical;
  vk::raii::Queue queue;
  std::vector<std::string> warnings;  // sentences for the visitor
};

}  // namespace vitrine::render::vulkan
