#include "shell/audio/playback.hpp"

#include <cmath>

namespace vitrine::shell::audio {

double Playback::start(const std::filesystem::path& file, const glm::vec3& position) {
  SoundFile sound(file);
  const double duration = sound.duration();
  if (!connected()) {
    open_device();
  }
  if (connected()) {
    voices_.emplace_back(std::move(sound), position);
  }
  playing_ = Playing{{.file = file, .position = position, .duration = duration}, true};
  return duration;
}

void Playback::start(const Soundtrack& soundtrack) {
  voices_.clear();
  if (!connected()) {
    open_device();
  }
  playing_ = Playing{soundtrack};
  resume(soundtrack.from);
}

void Playback::fade_out() {
  if (plays_soundtrack()) {
    voices_.clear();
  }
  playing_.reset();
  for (Voice& voice : voices_) {
    voice.fade_out();
  }
}

void Playback::advance(float seconds, const glm::mat4& world_from_head, float volume) {
  if (playing_ && playing_->is_narration && playing_->seconds() >= playing_->sound.duration) {
    playing_.reset();
  }
  if (!connected()) {
    voices_.clear();
    if (playing_ && Clock::now() >= next_search_) {
      open_device();
      resume(playing_->seconds());
    }
  }
  if (!connected()) {
    return;
  }
  device_->listen_from(world_from_head, volume);
  voices_.remove_if([&](Voice& voice) { return !voice.advance(seconds); });
  if (plays_soundtrack() && !voices_.empty()) {
    voices_.back().turn_to(world_from_head);
    playing_->sound.from = voice_from_ + voices_.back().seconds_heard();
    playing_->since = Clock::now();
  }
}

std::optional<double> Playback::soundtrack_seconds() const {
  return plays_soundtrack() ? std::optional(playing_->seconds()) : std::nullopt;
}

// OpenAL never reconnects a device, and the default may be another by now.
void Playback::open_device() {
  voices_.clear();
  device_.emplace();
  next_search_ = Clock::now() + std::chrono::seconds(1);
}

void Playback::resume(double seconds) {
  if (!connected()) {
    return;
  }
  try {
    const Soundtrack& sound = playing_->sound;
    SoundFile file = playing_->is_narration ? SoundFile(sound.file) : SoundFile(sound);
    file.seek(sound.loops ? std::fmod(seconds, sound.duration) : seconds);
    voices_.emplace_back(std::move(file), sound.position);
    voice_from_ = seconds;
  } catch (const SoundError&) {
    return;  // the file has gone since it began; the next start names it
  }
}

}  // namespace vitrine::shell::audio
