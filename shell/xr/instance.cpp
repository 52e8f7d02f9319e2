#include "shell/xr/instance.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include <SDL_stdinc.h>

#include "shell/xr/headset_error.hpp"
#include "shell/xr/loader_thread.hpp"

namespace vitrine::shell::xr {
namespace {

// A runtime that is installed but not started answers with any of these.
XrResult require_runtime(XrResult result) {
  if (result == XR_ERROR_RUNTIME_UNAVAILABLE || result == XR_ERROR_RUNTIME_FAILURE ||
      result == XR_ERROR_INSTANCE_LOST || result == XR_ERROR_INITIALIZATION_FAILED ||
      result == XR_ERROR_FILE_ACCESS_ERROR || result == XR_ERROR_FILE_CONTENTS_INVALID) {
    throw HeadsetError(
        "No OpenXR runtime is running; start your headset's software (such as SteamVR, Monado or "
        "WiVRn), or visit in a window with --mode=fps.");
  }
  return result;
}

XrSystemId find_headset(XrInstance instance) {
  using namespace std::chrono_literals;
  const XrSystemGetInfo info{.type = XR_TYPE_SYSTEM_GET_INFO,
                             .formFactor = XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY};
  // A runtime that has only just started may still be looking for its headset.
  for (int attempt = 0; attempt < 10; ++attempt) {
    XrSystemId system = XR_NULL_SYSTEM_ID;
    const XrResult result = xrGetSystem(instance, &info, &system);
    if (result != XR_ERROR_FORM_FACTOR_UNAVAILABLE && result != XR_ERROR_FORM_FACTOR_UNSUPPORTED) {
      check(result, "xrGetSystem");
      return system;
    }
    std::this_thread::sleep_for(200ms);
  }
  throw HeadsetError(
      "The OpenXR runtime found no headset; connect one and switch it on, or visit in a window "
      "with --mode=fps.");
}

bool has_hand_tracking(XrInstance instance, XrSystemId system) {
  XrSystemHandTrackingPropertiesEXT hands{XR_TYPE_SYSTEM_HAND_TRACKING_PROPERTIES_EXT};
  XrSystemProperties properties{XR_TYPE_SYSTEM_PROPERTIES, &hands};
  check(xrGetSystemProperties(instance, system, &properties), "xrGetSystemProperties");
  return hands.supportsHandTracking == XR_TRUE;
}

// Until 2.11.2, SteamVR for Linux hangs in a destructor of its library. The system's loader is
// locked meanwhile, so every other thread would hang too at its next library.
void guard_against_old_steamvr(XrInstance instance) {
  XrInstanceProperties runtime{XR_TYPE_INSTANCE_PROPERTIES};
  PFN_xrVoidFunction its_own = nullptr;
  if (XR_SUCCEEDED(xrGetInstanceProperties(instance, &runtime)) &&
      std::string_view(runtime.runtimeName).starts_with("SteamVR") &&
      runtime.runtimeVersion < XR_MAKE_VERSION(2, 11, 2) &&
      XR_SUCCEEDED(xrGetInstanceProcAddr(instance, "xrResultToString", &its_own))) {
    never_unload_runtime(its_own);
  }
}

}  // namespace

void quiet_the_loader() {
  SDL_setenv("XR_LOADER_DEBUG", "none", /*overwrite=*/0);
}

std::vector<XrExtensionProperties> offered_extensions() {
  return enumerate(
      "xrEnumerateInstanceExtensionProperties", XrExtensionProperties{XR_TYPE_EXTENSION_PROPERTIES},
      [](auto... out) {
        return require_runtime(xrEnumerateInstanceExtensionProperties(nullptr, out...));
      });
}

Owned<XrInstance, xrDestroyInstance> create_instance(std::span<const char* const> extensions) {
  // Newer headers would ask for 1.1, which many runtimes refuse.
  const XrInstanceCreateInfo info{
      .type = XR_TYPE_INSTANCE_CREATE_INFO,
      .applicationInfo = {.applicationName = "Vitrine", .apiVersion = XR_MAKE_VERSION(1, 0, 0)},
      .enabledExtensionCount = static_cast<std::uint32_t>(extensions.size()),
      .enabledExtensionNames = extensions.data()};
  Owned<XrInstance, xrDestroyInstance> instance;
  check(require_runtime(xrCreateInstance(&info, instance.put())), "xrCreateInstance");
  guard_against_old_steamvr(instance.get());
  return instance;
}

Instance::Instance() {
  quiet_the_loader();
  const std::vector<XrExtensionProperties> offered = offered_extensions();
  std::vector<const char*> extensions;
  const auto enable = [&](const char* name) {
    const bool found = std::ranges::any_of(offered, [name](const XrExtensionProperties& offer) {
      return std::string_view(offer.extensionName) == name;
    });
    if (found) {
      extensions.push_back(name);
    }
    return found;
  };
  if (!enable(XR_KHR_VULKAN_ENABLE2_EXTENSION_NAME)) {
    throw HeadsetError(
        "The OpenXR runtime cannot take Vulkan's pictures (it lacks XR_KHR_vulkan_enable2); update "
        "it, or make another runtime the active one.");
  }
  takes_depth_ = enable(XR_KHR_COMPOSITION_LAYER_DEPTH_EXTENSION_NAME);
  tells_hidden_areas_ = enable(XR_KHR_VISIBILITY_MASK_EXTENSION_NAME);
  const bool knows_hands = enable(XR_EXT_HAND_TRACKING_EXTENSION_NAME);
  enable("XR_EXT_user_presence");

  instance_ = create_instance(extensions);
  system_ = find_headset(get());
  tracks_hands_ = knows_hands && has_hand_tracking(get(), system_);
}

XrPath Instance::path(const char* text) const {
  XrPath path = XR_NULL_PATH;
  check(xrStringToPath(get(), text, &path), "xrStringToPath");
  return path;
}

}  // namespace vitrine::shell::xr
