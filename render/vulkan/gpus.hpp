#pragma once

#include <string>
#include <vector>

#include "render/vulkan/device_source.hpp"

namespace vitrine::render::vulkan {

enum class GpuKind { discrete, integrated, other, software };  // from the best to the worst

struct Gpu {
  int number = 0;  // for DeviceSource::gpu: from 1, and the same with or without a display
  std::string name;
  GpuKind kind = GpuKind::other;
  std::string driver;   // the version of Vulkan, and the driver's own
  bool usable = false;  // it has Vulkan 1.2 and can draw
};

/// Every GPU, the best first. Throws GraphicsError if Vulkan has no driver.
std::vector<Gpu> list_gpus();

/// Lines of "Name: value" for a bug report: Vulkan's layers and extensions, and each GPU's memory,
/// queues, limits and extensions. Given a window, also how each GPU presents to it. They hold no
/// UUID or serial number. Throws GraphicsError.
std::vector<std::string> report_gpus(const DeviceSource& source = {});

}  // namespace vitrine::render::vulkan
