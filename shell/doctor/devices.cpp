#include <algorithm>

#include <SDL.h>
#include <fmt/format.h>

#include "config/platform/advice.hpp"
#include "config/platform/paths.hpp"
#include "render/vulkan/gpus.hpp"
#include "render/vulkan/renderer.hpp"
#include "shell/audio/voice.hpp"
#include "shell/desktop/window.hpp"
#include "shell/doctor/findings.hpp"
#include "shell/xr/inquiry.hpp"

namespace vitrine::shell {

Finding examine_gpu() {
  render::vulkan::Renderer renderer;
  renderer.capture({}, {}, {64, 64});

  std::vector<render::vulkan::Gpu> gpus = render::vulkan::list_gpus();
  std::ranges::sort(gpus, {}, &render::vulkan::Gpu::number);
  Finding finding{.found = renderer.gpu_name(), .notes = renderer.take_warnings()};
  if (!finding.notes.empty()) {
    finding.verdict = Verdict::limited;
    finding.remedy = "update the driver of the GPU that did not start";
  }
  for (const render::vulkan::Gpu& gpu : gpus) {
    finding.notes.push_back(fmt::format("r_gpu {}: {}, {}{}", gpu.number, gpu.name, gpu.driver,
                                        gpu.usable ? "" : ", which Vitrine cannot use"));
  }
  const auto used = std::ranges::find(gpus, finding.found, &render::vulkan::Gpu::name);
  if (used != gpus.end()) {
    finding.found += ", " + used->driver;
    if (used->kind == render::vulkan::GpuKind::software) {
      finding.verdict = Verdict::limited;
      finding.found += ", which draws slowly, on the processor";
      finding.remedy =
          "install your graphics card's Vulkan driver; until then, --set r_quality=0 helps";
    }
  }
  return finding;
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
      return {
          Verdict::missing,
          fmt::format("The OpenXR runtime's manifest {} leads to no file", config::utf8(*manifest)),
          "install the runtime again, or set XR_RUNTIME_JSON to its manifest"};
    }
    return {Verdict::missing,
            fmt::format("The OpenXR runtime of {} does not answer", config::utf8(*manifest)),
            "start your headset's software, and connect the headset"};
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
            config::advice_on(config::Trouble::no_sound_device)};
  }
  return {Verdict::ok, device.name()};
}

}  // namespace vitrine::shell
