#include "shell/display/graphics_recovery.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <thread>

#include <fmt/format.h>

#include "render/vulkan/gpus.hpp"
#include "shell/process/terminal.hpp"

namespace vitrine::shell {
namespace {

/// Halves the first setting that still costs memory, and says what it is now.
std::optional<std::string> ask_for_less_memory(config::Settings& settings) {
  using enum config::Setting;
  for (const config::Setting setting : {r_memory_budget, r_quality}) {
    const config::SettingInfo& info = config::describe(setting);
    const double less = std::max(std::floor(settings[setting] / 2), info.bounds.least);
    if (less < settings[setting] && !settings.set(setting, less)) {
      return fmt::format("The GPU ran out of memory, so {} is now {}.", info.name, less);
    }
  }
  return std::nullopt;
}

}  // namespace

std::string GraphicsRecovery::prepare(const render::vulkan::GraphicsError& error,
                                      config::Settings& settings) {
  using namespace std::chrono_literals;
  using Clock = std::chrono::steady_clock;
  // A GPU takes some seconds to reset. One that hangs in every frame takes ten to say so.
  constexpr std::array pauses{0ms, 0ms, 100ms, 400ms, 1500ms, 3000ms};
  constexpr auto forgiven_after = 30s;

  const bool lacks_memory = error.cause() == render::vulkan::GraphicsError::Cause::no_memory;
  if (lacks_memory) {
    if (std::optional<std::string> change = ask_for_less_memory(settings)) {
      return std::move(*change);
    }
  }
  if (Clock::now() - last_failure_ > forgiven_after) {
    recent_failures_ = 0;
  }
  if (recent_failures_ == pauses.size() ||
      error.cause() == render::vulkan::GraphicsError::Cause::refused_window) {
    return try_next_gpu(error, settings);
  }
  const Clock::time_point resume = Clock::now() + pauses.at(recent_failures_++);
  while (Clock::now() < resume && !interrupted()) {
    std::this_thread::sleep_for(20ms);
  }
  last_failure_ = Clock::now();
  return lacks_memory ? "The GPU still lacks memory, so drawing starts again."
                      : "The GPU failed, so drawing starts again.";
}

std::string GraphicsRecovery::try_next_gpu(const render::vulkan::GraphicsError& error,
                                           config::Settings& settings) {
  const std::vector<render::vulkan::Gpu> gpus = render::vulkan::list_gpus();
  const int chosen = settings.integer(config::Setting::r_gpu);
  if (!gpus.empty()) {
    failed_gpus_.insert(chosen > 0 && chosen <= std::ssize(gpus) ? chosen : gpus.front().number);
  }
  for (const render::vulkan::Gpu& gpu : gpus) {
    if (gpu.usable && !failed_gpus_.contains(gpu.number) &&
        !settings.set(config::Setting::r_gpu, gpu.number)) {
      recent_failures_ = 0;
      return fmt::format("One GPU has failed, so r_gpu is now {} ({}). {}", gpu.number, gpu.name,
                         error.what());
    }
  }
  throw std::runtime_error(error.what());
}

}  // namespace vitrine::shell
