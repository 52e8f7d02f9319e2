#pragma once

#include <optional>
#include <string>

#include "exhibits/venue/venue.hpp"
#include "shell/narration/speaker.hpp"

namespace vitrine::shell::audio {

/// Starts and stops the sound of the film or recording in focus, and keeps the two in step. It has
/// the piece wait for the visitor to arrive, and for a narration to end.
class SoundtrackCue {
 public:
  struct Moment {
    bool gliding = false;
    bool narrating = false;      // which has taken the speaker
    bool scripted_time = false;  // so that the sound cannot set the pace
  };

  /// Whether the visitor has pressed Play while a narration held the piece.
  static bool interrupts_narration(exhibits::Venue& venue);

  void update(exhibits::Venue& venue, Speaker& speaker, const Moment& moment);
  /// Call it when something else has stopped the speaker.
  void notice_silence() { sounding_ = false; }

  bool sounding() const { return sounding_; }
  /// Whether it is running, and for the first time if it loops.
  bool showing() const { return showing_; }

 private:
  std::optional<std::string> focus_;
  bool arrived_ = false;
  bool sounding_ = false;
  bool showing_ = false;
};

}  // namespace vitrine::shell::audio
