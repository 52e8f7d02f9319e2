#pragma once

#include <chrono>
#include <list>
#include <optional>

#include "shell/audio/voice.hpp"
#include "shell/narration/speaker.hpp"

namespace vitrine::shell::audio {

/// The sound that is playing, those that are fading, and the device that they play on. A sound
/// keeps time while there is no device, and goes on from its place when one is plugged in. Its
/// calls may block, and are for one thread.
class Playback {
 public:
  /// Returns its length in seconds. Throws SoundError.
  double start(const std::filesystem::path& file, const glm::vec3& position);
  /// Whatever was fading stops at once.
  void start(const Soundtrack& soundtrack);
  /// A soundtrack stops at once, as its picture does.
  void fade_out();

  /// While so, `advance` must be called often.
  bool busy() const { return playing_ || !voices_.empty(); }
  void advance(float seconds, const glm::mat4& world_from_head, float volume);
  /// How far a soundtrack has been heard, if one is playing.
  std::optional<double> soundtrack_seconds() const;

 private:
  using Clock = std::chrono::steady_clock;

  struct Playing {
    Soundtrack sound;  // its `from` is the time that was heard at `since`
    bool is_narration = false;
    Clock::time_point since = Clock::now();

    double seconds() const {
      return sound.from + std::chrono::duration<double>(Clock::now() - since).count();
    }
  };

  bool connected() const { return device_ && device_->connected(); }
  bool plays_soundtrack() const { return playing_ && !playing_->is_narration; }
  void open_device();
  void resume(double seconds);

  std::optional<SoundDevice> device_;
  Clock::time_point next_search_;
  std::list<Voice> voices_;  // after the device, which must outlive them
  std::optional<Playing> playing_;
  double voice_from_ = 0;  // where the newest voice began
};

}  // namespace vitrine::shell::audio
