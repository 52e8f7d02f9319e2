#pragma once

#include <chrono>
#include <condition_variable>
#include <filesystem>
#include <future>
#include <mutex>
#include <optional>
#include <thread>

#include <glm/glm.hpp>

#include "shell/narration/speaker.hpp"

namespace vitrine::shell::audio {

/// Plays one sound at a time, placed in space. Files and the device are touched only by a thread of
/// its own, so no call waits. The device is opened by the first sound; with none, all is the same
/// but silent until one is plugged in.
class SoundPlayer : public Speaker {
 public:
  SoundPlayer();

  /// What goes wrong with the file is a SoundError.
  std::future<double> play(const std::filesystem::path& file, const glm::vec3& position) override;
  void fade_out() override;
  void listen_from(const glm::mat4& world_from_head, float volume) override;
  void play_soundtrack(const Soundtrack& soundtrack) override;
  std::optional<double> soundtrack_seconds() const override;

 private:
  struct Order {
    std::filesystem::path file;  // empty for silence
    glm::vec3 position{0};
    std::promise<double> duration;
    std::optional<Soundtrack> soundtrack;  // instead of the above
  };
  struct Heard {
    double seconds = 0;
    std::optional<std::chrono::steady_clock::time_point> when;  // unless it has yet to start
  };

  void give(Order order);
  void serve(const std::stop_token& stop);

  mutable std::mutex mutex_;
  std::condition_variable_any ordered_;
  std::optional<Order> order_;
  std::optional<Heard> heard_;  // of a soundtrack
  glm::mat4 world_from_head_{1};
  float volume_ = 1;
  std::jthread thread_;  // last, so that it ends before the rest goes
};

}  // namespace vitrine::shell::audio
