#include "shell/audio/playback.hpp"

#include <algorithm>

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
  playing_ = Playing{file, position, duration};
  return duration;
}

void Playback::fade_out() {
  playing_.reset();
  for (Voice& voice : voices_) {
    voice.fade_out();
  }
}

void Playback::advance(float seconds, const glm::mat4& world_from_head, float volume) {
  if (playing_ && playing_->seconds() >= playing_->duration) {
    playing_.reset();
  }
  if (!connected()) {
    voices_.clear();
    if (playing_ && Clock::now() >= next_search_) {
      open_device();
      resume(*playing_);
    }
  }
  if (device_ && device_->connected()) {
    device_->listen_from(world_from_head, volume);
    voices_.remove_if([&](Voice& voice) { return !voice.advance(seconds); });
  }
}

// OpenAL never reconnects a device, and the default may be another by now.
void Playback::open_device() {
  voices_.clear();
  device_.emplace();
  next_search_ = Clock::now() + std::chrono::seconds(1);
}

void Playback::resume(const Playing& sound) {
  if (!connected()) {
    return;
  }
  try {
    SoundFile file(sound.file);
    constexpr std::size_t stride = 1U << 16U;
    auto missed = static_cast<std::size_t>(sound.seconds() * file.sample_rate());
    while (missed > 0 && !file.read(std::min(missed, stride)).empty()) {
      missed -= std::min(missed, stride);
    }
    voices_.emplace_back(std::move(file), sound.position);
  } catch (const SoundError&) {
    return;  // the file has gone since it began; the next start names it
  }
}

}  // namespace vitrine::shell::audio
