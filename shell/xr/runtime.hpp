#pragma once

#include <memory>

#include "render/vulkan/device_source.hpp"
#include "shell/xr/headset_error.hpp"

namespace vitrine::shell::xr {

class Instance;

/// The connection to the OpenXR runtime and its headset. Make this, then the Renderer from
/// device_source(), then the Headset; they must go in the opposite order.
class Runtime {
 public:
  /// Throws HeadsetError where there is no runtime, or it has no headset. It may block for good.
  Runtime();
  explicit Runtime(std::shared_ptr<const Instance> instance);
  /// Makes one that leaves its instance to be destroyed on the loader's thread. Call it there.
  static std::unique_ptr<Runtime> connect();
  Runtime(const Runtime&) = delete;
  Runtime& operator=(const Runtime&) = delete;
  ~Runtime();

  /// Adds to a window's source, or to none, the calls that make Vulkan's objects through OpenXR.
  render::vulkan::DeviceSource device_source(render::vulkan::DeviceSource window = {}) const;

  const Instance& instance() const { return *instance_; }

 private:
  std::shared_ptr<const Instance> instance_;
};

}  // namespace vitrine::shell::xr
