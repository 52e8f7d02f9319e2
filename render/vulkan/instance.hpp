#pragma once

#include "render/vulkan/gpus.hpp"
#include "render/vulkan/vulkan.hpp"

// What comes before a device: the loader, the instance, the surface and the GPUs to choose from.
namespace vitrine::render::vulkan {

/// The loader that the program is linked to, which SDL and OpenXR use too. Left to itself,
/// Vulkan-Hpp opens one by another name, and a handle from one loader crashes the other.
inline vk::raii::Context linked_loader() {
  return {vkGetInstanceProcAddr};
}

GraphicsError no_driver_error();

vk::raii::Instance make_instance(const vk::raii::Context& context, const DeviceSource& source);
/// Null if `source` has no window.
vk::raii::SurfaceKHR make_surface(const vk::raii::Instance& instance, const DeviceSource& source);

struct FoundGpu {
  Gpu about;
  vk::raii::PhysicalDevice handle;
};

/// The best first. Those of one kind stay in the loader's order, which the user's environment sets.
std::vector<FoundGpu> find_gpus(const vk::raii::Instance& instance);

}  // namespace vitrine::render::vulkan
