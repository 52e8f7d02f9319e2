#include "shell/xr/inquiry.hpp"

#include <cstdlib>
#include <sstream>

#include <SDL_stdinc.h>
#include <fmt/core.h>

#include "config/user_folders.hpp"
#include "shell/xr/instance.hpp"

namespace vitrine::shell::xr {

std::optional<std::string> running_runtime() {
  SDL_setenv("XR_LOADER_DEBUG", "none", /*overwrite=*/0);
  const XrInstanceCreateInfo info{
      .type = XR_TYPE_INSTANCE_CREATE_INFO,
      .applicationInfo = {.applicationName = "Vitrine", .apiVersion = XR_MAKE_VERSION(1, 0, 0)}};
  Owned<XrInstance, xrDestroyInstance> instance;
  XrInstanceProperties properties{XR_TYPE_INSTANCE_PROPERTIES};
  if (XR_FAILED(xrCreateInstance(&info, instance.put())) ||
      XR_FAILED(xrGetInstanceProperties(instance.get(), &properties))) {
    return std::nullopt;
  }
  const XrVersion version = properties.runtimeVersion;
  return fmt::format("{}, version {}.{}.{}", +properties.runtimeName, XR_VERSION_MAJOR(version),
                     XR_VERSION_MINOR(version), XR_VERSION_PATCH(version));
}

std::optional<std::filesystem::path> active_manifest() {
  const auto variable = [](const char* name, const char* otherwise) {
    const char* const value = std::getenv(name);
    return std::string(value != nullptr && *value != 0 ? value : otherwise);
  };
  if (std::string chosen = variable("XR_RUNTIME_JSON", ""); !chosen.empty()) {
    return chosen;
  }
  std::istringstream folders(fmt::format("{}:{}:/etc",
                                         config::config_folder().parent_path().string(),
                                         variable("XDG_CONFIG_DIRS", "/etc/xdg")));
  for (std::string folder; std::getline(folders, folder, ':');) {
    std::filesystem::path manifest = folder + "/openxr/1/active_runtime.json";
    if (std::error_code ignored; exists(symlink_status(manifest, ignored))) {
      return manifest;
    }
  }
  return std::nullopt;
}

std::string describe_headset() {
  const Instance instance;
  XrSystemProperties properties{XR_TYPE_SYSTEM_PROPERTIES};
  check(xrGetSystemProperties(instance.get(), instance.system(), &properties),
        "xrGetSystemProperties");
  return fmt::format("{}, {} hand tracking", +properties.systemName,
                     instance.tracks_hands() ? "with" : "without");
}

}  // namespace vitrine::shell::xr
