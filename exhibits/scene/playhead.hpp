#pragma once

#include <filesystem>
#include <optional>
#include <utility>

namespace vitrine::exhibits {

/// The time of a film or a recording. Its exhibit owns it and lets time pass. The shell plays the
/// sound to match, and tells what is being heard, which then sets the pace: a late picture is less
/// noticed than a gap in the sound.
class Playhead {
 public:
  struct Track {
    std::filesystem::path sound;  // empty if it is silent
    int stream = 0;
    double duration = 0;
    bool loops = false;
  };

  Playhead(Track track, bool playing) : track_(std::move(track)), playing_(playing) {}

  const Track& track() const { return track_; }
  double seconds() const { return seconds_; }
  /// The visitor's wish, which holds at the end too.
  bool playing() const { return playing_; }
  bool held() const { return held_; }
  bool ended() const { return !track_.loops && seconds_ >= track_.duration; }
  bool running() const { return playing_ && !held_ && !scrubbing_ && !ended(); }
  /// Whether a loop has come round since the last seek.
  bool repeating() const { return repeating_; }

  // For its exhibit.
  void seek(double seconds);
  void set_playing(bool playing) { playing_ = playing; }
  void set_scrubbing(bool scrubbing) { scrubbing_ = scrubbing; }
  /// Asks the shell to end the narration that holds it.
  void interrupt() { interrupts_ = true; }
  /// Stops counting as repeated, for a visitor who comes to it afresh.
  void begin_showing() { repeating_ = false; }
  void advance(double seconds);

  // For the shell, before each update of the exhibit in focus.
  void hold(bool held) { held_ = held; }
  void hear(std::optional<double> seconds) { heard_ = seconds; }
  /// Whether the sound must start again from `seconds()`.
  bool take_jump() { return std::exchange(jumped_, false); }
  bool take_interruption() { return std::exchange(interrupts_, false); }

 private:
  Track track_;
  double seconds_ = 0;
  std::optional<double> heard_;
  bool playing_;
  bool held_ = false;
  bool scrubbing_ = false;
  bool repeating_ = false;
  bool jumped_ = true;
  bool interrupts_ = false;
};

}  // namespace vitrine::exhibits
