#pragma once

#include <chrono>
#include <set>
#include <string>

#include "config/settings.hpp"
#include "render/vulkan/device_source.hpp"

namespace vitrine::shell {

/// Decides what to change, and how long to wait, before a renderer that failed is made again.
class GraphicsRecovery {
 public:
  /// Whether a new renderer may fare better.
  static bool may_help(const render::vulkan::GraphicsError& error) {
    return error.cause() != render::vulkan::GraphicsError::Cause::other;
  }

  /// Lowers a setting, gives the GPU time or at last moves `r_gpu` on to the next, and returns a
  /// sentence that says so. Throws std::runtime_error, with the error's words, once there is
  /// nothing left to try.
  std::string prepare(const render::vulkan::GraphicsError& error, config::Settings& settings);

 private:
  std::string try_next_gpu(const render::vulkan::GraphicsError& error, config::Settings& settings);

  std::set<int> failed_gpus_;
  std::size_t recent_failures_ = 0;
  std::chrono::steady_clock::time_point last_failure_;
};

}  // namespace vitrine::shell
