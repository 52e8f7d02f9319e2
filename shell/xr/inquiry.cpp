#include "shell/xr/inquiry.hpp"

#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "config/platform/paths.hpp"
#include "config/platform/process.hpp"
#include "config/platform/system_folders.hpp"
#include "render/vulkan/renderer.hpp"
#include "shell/xr/loader_thread.hpp"
#include "shell/xr/runtime.hpp"
#include "shell/xr/session.hpp"

namespace vitrine::shell::xr {
namespace {

std::string ask_in_time(std::string (*question)()) {
  using namespace std::chrono_literals;
  // A question that was given up may still hold the thread.
  if (await_loader(1s)) {
    if (Pending<std::string> answer(question); answer.await(10s)) {
      return answer.take();
    }
  }
  throw HeadsetError(
      "The OpenXR runtime does not answer; connect the headset, or restart its software.");
}

std::string runtime_name() {
  const auto instance = create_instance({});
  XrInstanceProperties properties{XR_TYPE_INSTANCE_PROPERTIES};
  check(xrGetInstanceProperties(instance.get(), &properties), "xrGetInstanceProperties");
  const XrVersion version = properties.runtimeVersion;
  return fmt::format("{}, version {}.{}.{}", +properties.runtimeName, XR_VERSION_MAJOR(version),
                     XR_VERSION_MINOR(version), XR_VERSION_PATCH(version));
}

std::string extension_names() {
  std::vector<std::string> names;
  for (const XrExtensionProperties& extension : offered_extensions()) {
    names.emplace_back(extension.extensionName);
  }
  return fmt::format("{}", fmt::join(names, " "));
}

std::string headset_name() {
  const Instance instance;
  XrSystemProperties properties{XR_TYPE_SYSTEM_PROPERTIES};
  check(xrGetSystemProperties(instance.get(), instance.system(), &properties),
        "xrGetSystemProperties");
  return fmt::format("{}, {} hand tracking", +properties.systemName,
                     instance.tracks_hands() ? "with" : "without");
}

std::string view_sizes() {
  std::vector<std::string> sizes;
  for (const XrViewConfigurationView& view : eye_configurations(Instance())) {
    sizes.push_back(fmt::format("{}x{} (at most {}x{})", view.recommendedImageRectWidth,
                                view.recommendedImageRectHeight, view.maxImageRectWidth,
                                view.maxImageRectHeight));
  }
  return fmt::format("{}", fmt::join(sizes, ", "));
}

// The session is never begun, so nothing shows in the headset.
std::string session_offers() {
  const Runtime runtime;
  const render::vulkan::Renderer renderer(runtime.device_source());
  const Session session(runtime.instance(), renderer.handles());
  return fmt::format("on {}, {} a floor, Vulkan formats {}", renderer.gpu_name(),
                     has_stage(session.get()) ? "with" : "without",
                     fmt::join(swapchain_formats(session.get()), " "));
}

}  // namespace

std::optional<std::string> running_runtime() {
  try {
    return ask_in_time(runtime_name);
  } catch (const HeadsetError&) {
    return std::nullopt;
  }
}

std::optional<std::filesystem::path> active_manifest() {
  if (const std::string chosen = config::environment_variable("XR_RUNTIME_JSON"); !chosen.empty()) {
    return config::path_of(chosen);
  }
  return config::active_openxr_manifest();
}

std::string describe_headset() {
  return ask_in_time(headset_name);
}

std::vector<std::string> report_runtime() {
  const std::array<std::pair<const char*, std::string (*)()>, 5> questions{{
      {"Extensions", extension_names},
      {"Runtime", runtime_name},
      {"Headset", headset_name},
      {"Views", view_sizes},
      {"Session", session_offers},
  }};
  std::vector<std::string> lines;
  for (const auto& [subject, question] : questions) {
    try {
      lines.push_back(fmt::format("{}: {}", subject, ask_in_time(question)));
    } catch (const std::runtime_error& error) {
      lines.push_back(fmt::format("{}: {}", subject, error.what()));
      break;
    }
  }
  return lines;
}

}  // namespace vitrine::shell::xr
