#pragma once

#include <chrono>
#include <list>
#include <optional>

#include "shell/audio/voice.hpp"

namespace vitrine::shell::audio {

/// The sound that is playing, those that are fading, and the device that they play on. A sound
/// keeps time while there is no device, and goes on from its place when one is plugged in. Its
/// calls may block, and are for one thread.
class Playback {
 public:
  /// Returns its length in seconds. Throws SoundError.
  double start(const std::filesystem::path& file, const glm::vec3& position);
  void fade_out();

  /// While so, `advance` must be called often.
  bool busy() const { return playing_ || !voices_.empty(); }
  void advance(float seconds, const glm::mat4& world_from_head, float volume);

 private:
  using Clock = std::chrono::steady_clock;

  struct Playing {
    std::filesystem::path file;
    glm::vec3 position;
    double duration;
    Clock::time_point began = Clock::now();

    double seconds() const { return std::chrono::duration<double>(Clock::now() - began).count(); }
  };

  bool connected() const { return device_ && device_->connected(); }
  void open_device();
  void resume(const Playing& sound);

  std::optional<SoundDevice> device_;
  Clock::time_point next_search_;
  std::list<Voice> voices_;  // after the device, which must outlive them
  std::optional<Playing> playing_;
};

}  // namespace vitrine::shell::audio
