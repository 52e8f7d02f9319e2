#include "render/vulkan/device.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "render/vulkan/failure.hpp"
#include "render/vulkan/instance.hpp"
#include "render/vulkan/lavapipe.hpp"

namespace vitrine::render::vulkan {
namespace {

std::optional<std::uint32_t> drawing_family(const vk::raii::PhysicalDevice& gpu,
                                            vk::SurfaceKHR surface) {
  const std::vector<vk::QueueFamilyProperties> families = gpu.getQueueFamilyProperties();
  for (std::uint32_t family = 0; family < families.size(); ++family) {
    if ((families[family].queueFlags & vk::QueueFlagBits::eGraphics) &&
        (!surface || gpu.getSurfaceSupportKHR(family, surface) == VK_TRUE)) {
      return family;
    }
  }
  return std::nullopt;
}

// Each of these improves the picture where it is offered, and none is needed.
vk::PhysicalDeviceFeatures welcome_features(const vk::raii::PhysicalDevice& gpu) {
  const vk::PhysicalDeviceFeatures offered = gpu.getFeatures();
  return {.fullDrawIndexUint32 = offered.fullDrawIndexUint32,
          .largePoints = offered.largePoints,
          .samplerAnisotropy = offered.samplerAnisotropy,
          .textureCompressionBC = offered.textureCompressionBC};
}

vk::raii::Device make_logical_device(const Device& device, const DeviceSource& source) {
  const float priority = 1;
  const vk::DeviceQueueCreateInfo queue{
      .queueFamilyIndex = device.queue_family, .queueCount = 1, .pQueuePriorities = &priority};
  const vk::PhysicalDeviceMultiviewFeatures multiview{.multiview = VK_TRUE};
  std::vector<const char*> extensions;
  if (*device.surface) {
    extensions.push_back(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
  }
  if (is_lavapipe(device)) {
    extensions.push_back(VK_EXT_SHADER_STENCIL_EXPORT_EXTENSION_NAME);  // see tests_depth_late
  }
  const vk::DeviceCreateInfo info{
      .pNext = &multiview,
      .queueCreateInfoCount = 1,
      .pQueueCreateInfos = &queue,
      .enabledExtensionCount = static_cast<std::uint32_t>(extensions.size()),
      .ppEnabledExtensionNames = extensions.data(),
      .pEnabledFeatures = &device.features};
  if (source.create_device) {
    return {device.gpu, source.create_device(*device.gpu, info)};
  }
  return {device.gpu, info};
}

void start_gpu(Device& device, vk::raii::PhysicalDevice gpu, const DeviceSource& source) {
  device.gpu = std::move(gpu);
  device.properties = device.gpu.getProperties();
  if (device.properties.apiVersion < VK_API_VERSION_1_2) {
    throw GraphicsError("The GPU lacks Vulkan 1.2; update its driver.");
  }
  const std::optional<std::uint32_t> family = drawing_family(device.gpu, *device.surface);
  if (!family) {
    throw GraphicsError("The GPU cannot draw on this display; update its driver.");
  }
  device.queue_family = *family;
  device.features = welcome_features(device.gpu);
  device.logical = make_logical_device(device, source);
  device.queue = vk::raii::Queue(device.logical, device.queue_family, 0);
}

// The one that was asked for, and then those that may serve, the best first.
std::vector<FoundGpu> gpus_to_try(Device& device, int wanted) {
  std::vector<FoundGpu> gpus = find_gpus(device.instance);
  if (!gpus.empty() && wanted > std::ssize(gpus)) {
    device.warnings.push_back(fmt::format(
        "There is no GPU {}, so the best one draws; vitrine doctor lists the numbers for r_gpu.",
        wanted));
  }
  std::erase_if(
      gpus, [&](const FoundGpu& gpu) { return !gpu.about.usable && gpu.about.number != wanted; });
  std::ranges::stable_partition(gpus,
                                [&](const FoundGpu& gpu) { return gpu.about.number == wanted; });
  return gpus;
}

void start_best_gpu(Device& device, const DeviceSource& source) {
  std::vector<std::pair<std::string, GraphicsError>> failures;
  for (FoundGpu& gpu : gpus_to_try(device, source.gpu)) {
    const std::string name = fmt::format("GPU {} ({})", gpu.about.number, gpu.about.name);
    try {
      explaining_failure([&] { start_gpu(device, std::move(gpu.handle), source); });
    } catch (const GraphicsError& error) {
      // One that is being reset will be back, and is worth more than the next.
      if (error.cause() != GraphicsError::Cause::other) {
        throw;
      }
      failures.emplace_back(name, error);
      continue;
    }
    for (const auto& [failed, error] : failures) {
      device.warnings.push_back(
          fmt::format("{} did not start, so {} draws. {}", failed, name, error.what()));
    }
    return;
  }
  throw failures.empty() ? no_driver_error() : GraphicsError(failures.front().second);
}

}  // namespace

Device::Device(const DeviceSource& source)
    : context(linked_loader()),
      instance(make_instance(context, source)),
      surface(make_surface(instance, source)),
      gpu(nullptr),
      queue_family(0),
      logical(nullptr),
      queue(nullptr) {
  if (!source.choose_gpu) {
    start_best_gpu(*this, source);
    return;
  }
  start_gpu(*this, {instance, source.choose_gpu(*instance)}, source);
}

}  // namespace vitrine::render::vulkan
