#include "render/vulkan/failure.hpp"

namespace vitrine::render::vulkan {

GraphicsError explained(const vk::SystemError& error) {
  switch (static_cast<vk::Result>(error.code().value())) {
    case vk::Result::eErrorOutOfDeviceMemory:
    case vk::Result::eErrorOutOfHostMemory:
      return GraphicsError(
          "The GPU ran out of memory; close other programs, or show fewer or smaller pieces.",
          GraphicsError::Cause::no_memory);
    case vk::Result::eErrorDeviceLost:
    case vk::Result::eErrorSurfaceLostKHR:
      return GraphicsError("The GPU stopped answering; update its driver, and check its cooling.",
                           GraphicsError::Cause::lost_device);
    default:
      return GraphicsError(std::string("Drawing failed (") + error.what() +
                           "); start again, and update the graphics driver if it comes back.");
  }
}

}  // namespace vitrine::render::vulkan
