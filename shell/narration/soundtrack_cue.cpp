#include "shell/narration/soundtrack_cue.hpp"

#include <utility>

#include "exhibits/scene/playhead.hpp"

namespace vitrine::shell::audio {

bool SoundtrackCue::interrupts_narration(exhibits::Venue& venue) {
  exhibits::Playhead* playhead = venue.playhead();
  return playhead != nullptr && playhead->take_interruption();
}

void SoundtrackCue::update(exhibits::Venue& venue, Speaker& speaker, const Moment& moment) {
  const bool is_new = focus_ != venue.focus();
  if (is_new) {
    focus_ = venue.focus();
  }
  arrived_ = (arrived_ && !is_new) || !moment.gliding;
  exhibits::Playhead* playhead = venue.playhead();
  if (playhead != nullptr) {
    playhead->hold(moment.narrating || !arrived_);
    playhead->hear(std::nullopt);
  }
  const bool running = playhead != nullptr && playhead->running();
  showing_ = running && !playhead->repeating();
  if (!running || !focus_ || playhead->track().sound.empty()) {
    if (std::exchange(sounding_, false) && !moment.narrating) {
      speaker.fade_out();
    }
    return;
  }
  if (playhead->take_jump() || is_new || !sounding_) {
    const exhibits::Playhead::Track& track = playhead->track();
    speaker.play_soundtrack({track.sound, track.stream, venue.glide_to(*focus_).viewpoint.target,
                             playhead->seconds(), track.duration, track.loops});
    sounding_ = true;
  }
  if (!moment.scripted_time) {
    playhead->hear(speaker.soundtrack_seconds());
  }
}

}  // namespace vitrine::shell::audio
