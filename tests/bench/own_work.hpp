#pragma once

#include <algorithm>
#include <ctime>

#include "shell/narration/speaker.hpp"

// For benchmarks that run a visit's frames.
namespace vitrine::shell {

class NoSpeaker final : public audio::Speaker {
 public:
  std::future<double> play(const std::filesystem::path& /*file*/,
                           const glm::vec3& /*at*/) override {
    return std::async(std::launch::deferred, [] { return 0.0; });
  }
  void fade_out() override {}
  void listen_from(const glm::mat4& /*world_from_head*/, float /*volume*/) override {}
};

inline double thread_cpu_ms() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

/// The processor's time that one frame takes on its own thread.
struct OwnWork {
  double visit_ms = 0;
  double renderer_ms = 0;  // to cull, sort, upload and prepare the calls
  double driver_ms = 0;    // all the rest

  double ms() const { return visit_ms + renderer_ms; }
};

/// `render` returns the frame's FrameStats.
template <typename Advance, typename Render>
OwnWork own_work_of(const Advance& advance, const Render& render) {
  const double start = thread_cpu_ms();
  advance();
  const double advanced = thread_cpu_ms();
  const double by_the_clock = render().cpu_ms;  // so it counts the turns of other threads too
  const double rendering = thread_cpu_ms() - advanced;
  const double own = std::min(by_the_clock, rendering);
  return {advanced - start, own, rendering - own};
}

}  // namespace vitrine::shell
