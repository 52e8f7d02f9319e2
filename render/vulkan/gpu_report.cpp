#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "render/vulkan/failure.hpp"
#include "render/vulkan/instance.hpp"

namespace vitrine::render::vulkan {
namespace {

using ReportLines = std::vector<std::string>;

template <typename Item, typename Describe>
std::string listed(const std::vector<Item>& items, const Describe& describe) {
  std::vector<std::string> words(items.size());
  std::ranges::transform(items, words.begin(), describe);
  return words.empty() ? "none" : fmt::format("{}", fmt::join(words, ", "));
}

std::string extension_names(const std::vector<vk::ExtensionProperties>& extensions) {
  return listed(extensions,
                [](const auto& extension) { return std::string(extension.extensionName.data()); });
}

void report_memory(const vk::raii::PhysicalDevice& gpu, ReportLines& lines) {
  const vk::PhysicalDeviceMemoryProperties memory = gpu.getMemoryProperties();
  for (std::uint32_t heap = 0; heap < memory.memoryHeapCount; ++heap) {
    std::vector<vk::MemoryPropertyFlags> types;
    for (std::uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
      if (memory.memoryTypes[type].heapIndex == heap) {
        types.push_back(memory.memoryTypes[type].propertyFlags);
      }
    }
    lines.push_back(fmt::format("  Heap {}: {} MB, {}", heap,
                                memory.memoryHeaps[heap].size / 1'000'000,
                                listed(types, [](auto flags) { return vk::to_string(flags); })));
  }
}

void report_presenting(const vk::raii::PhysicalDevice& gpu, vk::SurfaceKHR surface,
                       ReportLines& lines) {
  bool presents = false;
  const std::size_t families = gpu.getQueueFamilyProperties().size();
  for (std::uint32_t family = 0; family < families; ++family) {
    presents = presents || gpu.getSurfaceSupportKHR(family, surface) == VK_TRUE;
  }
  if (!presents) {
    lines.emplace_back("  Window: it cannot present");
    return;
  }
  lines.push_back(fmt::format(
      "  Window: at least {} images; {}; {}", gpu.getSurfaceCapabilitiesKHR(surface).minImageCount,
      listed(gpu.getSurfacePresentModesKHR(surface), [](auto mode) { return vk::to_string(mode); }),
      listed(gpu.getSurfaceFormatsKHR(surface),
             [](const auto& offer) { return vk::to_string(offer.format); })));
}

void report_gpu(const FoundGpu& gpu, vk::SurfaceKHR surface, ReportLines& lines) {
  const vk::PhysicalDeviceProperties properties = gpu.handle.getProperties();
  const vk::PhysicalDeviceLimits& limits = properties.limits;
  lines.push_back(
      fmt::format("GPU {}: {}, {}", gpu.about.number, gpu.about.name, gpu.about.driver));
  lines.push_back(fmt::format("  Model: {}, vendor {:#x}, device {:#x}",
                              vk::to_string(properties.deviceType), properties.vendorID,
                              properties.deviceID));
  report_memory(gpu.handle, lines);
  lines.push_back(
      "  Queues: " + listed(gpu.handle.getQueueFamilyProperties(), [](const auto& family) {
        return fmt::format("{} of {}", family.queueCount, vk::to_string(family.queueFlags));
      }));
  lines.push_back(fmt::format(
      "  Limits: textures of {}, targets of {}x{}, samples {}, anisotropy {}, points of {}",
      limits.maxImageDimension2D, limits.maxFramebufferWidth, limits.maxFramebufferHeight,
      vk::to_string(limits.framebufferColorSampleCounts), limits.maxSamplerAnisotropy,
      limits.pointSizeRange[1]));
  if (surface) {
    report_presenting(gpu.handle, surface, lines);
  }
  lines.push_back("  Extensions: " +
                  extension_names(gpu.handle.enumerateDeviceExtensionProperties()));
}

}  // namespace

std::vector<std::string> report_gpus(const DeviceSource& source) {
  return explaining_failure([&] {
    const vk::raii::Context context = linked_loader();
    const vk::raii::Instance instance = make_instance(context, source);
    const vk::raii::SurfaceKHR surface = make_surface(instance, source);
    const std::uint32_t version = context.enumerateInstanceVersion();
    ReportLines lines{
        fmt::format("Loader: {}.{}.{}", VK_API_VERSION_MAJOR(version),
                    VK_API_VERSION_MINOR(version), VK_API_VERSION_PATCH(version)),
        "Layers: " + listed(context.enumerateInstanceLayerProperties(),
                            [](const auto& layer) { return std::string(layer.layerName.data()); }),
        "Extensions: " + extension_names(context.enumerateInstanceExtensionProperties())};
    for (const FoundGpu& gpu : find_gpus(instance)) {
      report_gpu(gpu, *surface, lines);
    }
    return lines;
  });
}

}  // namespace vitrine::render::vulkan
