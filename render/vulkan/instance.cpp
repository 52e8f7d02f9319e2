#include "render/vulkan/instance.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "render/vulkan/failure.hpp"

namespace vitrine::render::vulkan {
namespace {

GpuKind kind_of(vk::PhysicalDeviceType type) {
  switch (type) {
    case vk::PhysicalDeviceType::eDiscreteGpu:
      return GpuKind::discrete;
    case vk::PhysicalDeviceType::eIntegratedGpu:
      return GpuKind::integrated;
    case vk::PhysicalDeviceType::eCpu:
      return GpuKind::software;
    default:
      return GpuKind::other;
  }
}

Gpu about_gpu(const vk::raii::PhysicalDevice& gpu) {
  const vk::PhysicalDeviceProperties properties = gpu.getProperties();
  Gpu about{.name = properties.deviceName.data(),
            .kind = kind_of(properties.deviceType),
            .driver = fmt::format("Vulkan {}.{}", VK_API_VERSION_MAJOR(properties.apiVersion),
                                  VK_API_VERSION_MINOR(properties.apiVersion))};
  if (properties.apiVersion >= VK_API_VERSION_1_2) {
    const auto driver =
        gpu.getProperties2<vk::PhysicalDeviceProperties2, vk::PhysicalDeviceDriverProperties>()
            .get<vk::PhysicalDeviceDriverProperties>();
    const std::string version = driver.driverInfo.data();
    about.driver += ", " + (version.empty() ? std::string(driver.driverName.data()) : version);
    about.usable = std::ranges::any_of(gpu.getQueueFamilyProperties(), [](const auto& family) {
      return static_cast<bool>(family.queueFlags & vk::QueueFlagBits::eGraphics);
    });
  }
  return about;
}

// The loader puts the display's GPU first, so its order would give a script other numbers.
void number_gpus(std::vector<FoundGpu>& gpus) {
  std::vector<std::tuple<GpuKind, std::string, std::size_t>> order;
  order.reserve(gpus.size());
  for (const FoundGpu& gpu : gpus) {
    order.emplace_back(gpu.about.kind, gpu.about.name, order.size());
  }
  std::ranges::sort(order);
  int number = 0;
  for (const auto& [kind, name, place] : order) {
    gpus[place].about.number = ++number;
  }
}

}  // namespace

GraphicsError no_driver_error() {
  return GraphicsError(
      "No Vulkan 1.2 driver was found; install your graphics card's driver, or Mesa's "
      "(on Debian: sudo apt install mesa-vulkan-drivers).");
}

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
    throw no_driver_error();
  }
}

vk::raii::SurfaceKHR make_surface(const vk::raii::Instance& instance, const DeviceSource& source) {
  if (!source.create_surface) {
    return nullptr;
  }
  return {instance, source.create_surface(*instance)};
}

std::vector<FoundGpu> find_gpus(const vk::raii::Instance& instance) {
  std::vector<vk::raii::PhysicalDevice> handles;
  try {
    handles = instance.enumeratePhysicalDevices();
  } catch (const vk::InitializationFailedError&) {
    throw no_driver_error();
  }
  std::vector<FoundGpu> gpus;
  gpus.reserve(handles.size());
  for (vk::raii::PhysicalDevice& handle : handles) {
    Gpu about = about_gpu(handle);
    gpus.push_back({std::move(about), std::move(handle)});
  }
  std::ranges::stable_sort(gpus, {}, [](const FoundGpu& gpu) { return gpu.about.kind; });
  number_gpus(gpus);
  return gpus;
}

std::vector<Gpu> list_gpus() {
  return explaining_failure([] {
    const vk::raii::Context context = linked_loader();
    const vk::raii::Instance instance = make_instance(context, {});
    std::vector<Gpu> gpus;
    for (FoundGpu& gpu : find_gpus(instance)) {
      gpus.push_back(std::move(gpu.about));
    }
    return gpus;
  });
}

}  // namespace vitrine::render::vulkan
