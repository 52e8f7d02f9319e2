#pragma once

#include <memory>
#include <optional>
#include <string>

#include "shell/narration/narration_cue.hpp"
#include "shell/narration/soundtrack_cue.hpp"
#include "shell/narration/speaker.hpp"

namespace vitrine::shell::audio {

/// Speaks the narration of the piece that the visitor has come to, and has the venue show its
/// transcript in step. The transcript follows the frames' time, so it needs no sound device. A file
/// that cannot be played is a warning on standard error. Between narrations, it plays the sound of
/// the film or recording in focus.
class Narrator {
 public:
  /// Where time passes only by script, a narration must start in the frame that cues it, so
  /// update() then waits for its file to open.
  Narrator(std::shared_ptr<Speaker> speaker, bool scripted_time)
      : scripted_time_(scripted_time), speaker_(std::move(speaker)) {}
  /// Opens the sound device itself. It is defined in packaging/compat.
  explicit Narrator(bool scripted_time);

  /// Once a frame, after the camera has moved. `volume` runs from 0 to 1.
  void update(exhibits::Venue& venue, const Listener& listener, double seconds, float volume);

  /// Fades out and starts afresh. Call it on entering a scene, and on reloading.
  void reset();

  /// Fades out whatever is being said.
  void hush(exhibits::Venue& venue);

  /// While a tour is guided, no piece speaks of its own accord, and the guide shows the words.
  void set_guided(bool guided) { guided_ = guided; }
  void speak_for_guide(const exhibits::Narration& narration);
  void end_guided_speech();
  struct Position {
    double seconds = 0;
    double duration = 0;
  };
  std::optional<Position> guided_position() const;

  bool is_speaking() const { return speech_.has_value(); }
  /// The id of the exhibit that is speaking.
  std::optional<std::string> speaking() const;
  /// Whether a film or a recording is running, and for the first time if it loops.
  bool is_showing_film() const { return soundtrack_.showing(); }

 private:
  struct Speech {
    std::string exhibit;
    std::future<double> opening;
    double duration = 0;
    double elapsed = 0;
    bool for_guide = false;
  };

  /// False once the speech is over.
  bool advance_speech(exhibits::Venue& venue, double seconds);

  bool scripted_time_;
  bool guided_ = false;
  NarrationCue cue_;
  SoundtrackCue soundtrack_;
  std::shared_ptr<Speaker> speaker_;
  std::optional<Speech> speech_;
};

}  // namespace vitrine::shell::audio
