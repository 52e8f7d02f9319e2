#include "render/vulkan/device.hpp"

#include <algorithm>
#include <optional>

namespace vitrine::render::vulkan {
namespace {

constexpr const char* no_driver =
    "No Vulkan 1.2 driver was found; install your graphics card's driver, or Mesa's "
    "(on Debian: sudo apt install mesa-vulkan-drivers).";

vk::raii::Instance make_instance(const vk::raii::Context& context, const DeviceSource& source) {
  std::vector<const char*> extensions;
  extensions.reserve(source.instance_extensions.size());
  for (const std::string& name : source.instance_extensions) {
    extensions.push_back(name.c_str());
  }
  const vk::ApplicationInfo application{.pApplicationName = "Vitrine",
                                        .apiVersion = VK_API_VERSION_1_2};
  const auto info =
      vk::InstanceCreateInfo{.pApplicationInfo = &application}.setPEnabledExtensionNames(
          extensions);
  if (source.create_instance) {
    return {context, source.create_instance(info)};
  }
  try {
    return {context, info};
  } catch (const vk::SystemError&) {
    throw GraphicsError(no_driver);
  }
}

vk::raii::SurfaceKHR make_surface(const vk::raii::Instance& instance, const DeviceSource& source) {
  if (!source.create_surface) {
    return nullptr;
  }
  return {instance, source.create_surface(*instance)};
}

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

// 0 for a GPU that cannot do the job.
int merit_of(const vk::raii::PhysicalDevice& gpu, vk::SurfaceKHR surface) {
  const vk::PhysicalDeviceProperties properties = gpu.getProperties();
  if (properties.apiVersion < VK_API_VERSION_1_2 || !drawing_family(gpu, surface)) {
    return 0;
  }
  switch (properties.deviceType) {
    case vk::PhysicalDeviceType::eDiscreteGpu:
      return 4;
    case vk::PhysicalDeviceType::eIntegratedGpu:
      return 3;
    case vk::PhysicalDeviceType::eCpu:
      return 1;
    default:
      return 2;
  }
}

vk::raii::PhysicalDevice choose_gpu(const vk::raii::Instance& instance, vk::SurfaceKHR surface,
                                    const DeviceSource& source) {
  if (source.choose_gpu) {
    vk::raii::PhysicalDevice gpu{instance, source.choose_gpu(*instance)};
    if (merit_of(gpu, surface) == 0) {
      throw GraphicsError(
          "The headset's GPU lacks Vulkan 1.2 or cannot draw in this window; update its driver, "
          "or add --headless to leave out the mirror window.");
    }
    return gpu;
  }
  std::vector<vk::raii::PhysicalDevice> gpus;
  try {
    gpus = instance.enumeratePhysicalDevices();
  } catch (const vk::InitializationFailedError&) {
    throw GraphicsError(no_driver);
  }
  const auto merit = [&](const vk::raii::PhysicalDevice& gpu) { return merit_of(gpu, surface); };
  const auto best = std::ranges::max_element(gpus, {}, merit);
  if (best == gpus.end() || merit(*best) == 0) {
    throw GraphicsError(no_driver);
  }
  return std::move(*best);
}

// Each of these improves the picture where it is offered, and none is needed.
vk::PhysicalDeviceFeatures welcome_features(const vk::raii::PhysicalDevice& gpu) {
  const vk::PhysicalDeviceFeatures offered = gpu.getFeatures();
  return {.fullDrawIndexUint32 = offered.fullDrawIndexUint32,
          .largePoints = offered.largePoints,
          .samplerAnisotropy = offered.samplerAnisotropy};
}

vk::raii::Device make_logical_device(const Device& device, const DeviceSource& source) {
  const float priority = 1;
  const vk::DeviceQueueCreateInfo queue{
      .queueFamilyIndex = device.queue_family, .queueCount = 1, .pQueuePriorities = &priority};
  const vk::PhysicalDeviceMultiviewFeatures multiview{.multiview = VK_TRUE};
  const char* const swapchain = VK_KHR_SWAPCHAIN_EXTENSION_NAME;
  const vk::DeviceCreateInfo info{.pNext = &multiview,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue,
                                  .enabledExtensionCount = *device.surface ? 1U : 0U,
                                  .ppEnabledExtensionNames = &swapchain,
                                  .pEnabledFeatures = &device.features};
  if (source.create_device) {
    return {device.gpu, source.create_device(*device.gpu, info)};
  }
  return {device.gpu, info};
}

}  // namespace

Device::Device(const DeviceSource& source)
    : instance(make_instance(context, source)),
      surface(make_surface(instance, source)),
      gpu(choose_gpu(instance, *surface, source)),
      properties(gpu.getProperties()),
      features(welcome_features(gpu)),
      queue_family(drawing_family(gpu, *surface).value()),
      logical(make_logical_device(*this, source)),
      queue(logical, queue_family, 0) {}

}  // namespace vitrine::render::vulkan
