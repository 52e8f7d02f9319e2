#include <SDL.h>
#include <fmt/format.h>

#include "render/vulkan/renderer.hpp"
#include "shell/audio/voice.hpp"
#include "shell/desktop/window.hpp"
#include "shell/doctor/findings.hpp"
#include "shell/xr/inquiry.hpp"

namespace vitrine::shell {

Finding examine_gpu() {
  render::vulkan::Renderer renderer;
  renderer.capture({}, {}, {64, 64});

  // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): the driver fills it in
  VkPhysicalDeviceDriverProperties driver{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DRIVER_PROPERTIES};
  VkPhysicalDeviceProperties2 gpu{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &driver};
  vkGetPhysicalDeviceProperties2(renderer.handles().gpu, &gpu);
  const std::string name = fmt::format(
      "{}, Vulkan {}.{}, {}", renderer.gpu_name(), VK_API_VERSION_MAJOR(gpu.properties.apiVersion),
      VK_API_VERSION_MINOR(gpu.properties.apiVersion), +driver.driverInfo);
  if (gpu.properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU) {
    return {Verdict::limited, name + ", which draws slowly, on the processor",
            "install your graphics card's Vulkan driver; until then, --set r_quality=0 helps"};
  }
  return {Verdict::ok, name};
}

Finding examine_display() {
  const Window window("", {320, 180}, false);
  const render::vulkan::Renderer renderer(window.with_surface({}));
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(0, &mode);
  return {Verdict::ok, fmt::format("{}, {}x{}", SDL_GetCurrentVideoDriver(), mode.w, mode.h)};
}

Finding examine_runtime() {
  if (const std::optional<std::string> name = xr::running_runtime()) {
    return {Verdict::ok, *name};
  }
  if (const std::optional<std::filesystem::path> manifest = xr::active_manifest()) {
    if (std::error_code ignored; !exists(*manifest, ignored)) {
      return {Verdict::missing,
              fmt::format("The OpenXR runtime's manifest {} leads to no file", manifest->string()),
              "install the runtime again, or set XR_RUNTIME_JSON to its manifest"};
    }
    return {Verdict::missing,
            fmt::format("The OpenXR runtime of {} does not answer", manifest->string()),
            "start your headset's software"};
  }
  return {Verdict::missing, "No OpenXR runtime is active, which only --mode=vr needs",
          "install SteamVR, Monado or WiVRn, and make it the active runtime or set "
          "XR_RUNTIME_JSON to its manifest"};
}

Finding examine_headset() {
  if (!xr::running_runtime()) {
    return {Verdict::missing, "Only a runtime can look for one", "see to the runtime first"};
  }
  return {Verdict::ok, xr::describe_headset()};
}

Finding examine_sound() {
  SDL_setenv("ALSOFT_LOGLEVEL", "0", /*overwrite=*/0);
  const audio::SoundDevice device;
  if (!device.present()) {
    return {Verdict::missing, "No sound device opens, so narrations are only shown as text",
            "connect one, and start PipeWire or PulseAudio or join the group audio"};
  }
  return {Verdict::ok, device.name()};
}

}  // namespace vitrine::shell
