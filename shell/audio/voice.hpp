#pragma once

#include <array>
#include <memory>
#include <string>

#include <al.h>
#include <alc.h>
#include <glm/glm.hpp>

#include "shell/audio/sound_file.hpp"

namespace vitrine::shell::audio {

/// The default sound device, with OpenAL's context on it, and the head that listens.
class SoundDevice {
 public:
  SoundDevice();

  /// False on a machine with no sound.
  bool present() const { return context_ != nullptr; }
  /// False also once it has been unplugged.
  bool connected() const;
  /// Of one that is present.
  std::string name() const { return alcGetString(device_.get(), ALC_ALL_DEVICES_SPECIFIER); }

  void listen_from(const glm::mat4& world_from_head, float volume);

 private:
  std::unique_ptr<void, void (*)(void*)> hushed_alsa_;
  std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> device_;
  std::unique_ptr<ALCcontext, void (*)(ALCcontext*)> context_;
};

/// One file, streamed from one place in the world. A SoundDevice must be present and outlive it.
class Voice {
 public:
  Voice(SoundFile file, const glm::vec3& position);
  Voice(const Voice&) = delete;
  Voice& operator=(const Voice&) = delete;
  ~Voice();

  void fade_out() { fading_ = true; }

  /// Decodes ahead and carries a fade on. False once there is nothing more to hear.
  bool advance(float seconds);
  /// For stereo, which is heard as from a loudspeaker on each side of its place.
  void turn_to(const glm::mat4& world_from_head);
  /// Just after `advance`: how much has left the loudspeakers.
  double seconds_heard() const;

 private:
  void queue_more(ALuint buffer);

  SoundFile file_;
  glm::vec3 position_;
  ALuint source_ = 0;
  std::array<ALuint, 4> buffers_{};
  double seconds_played_ = 0;  // of the buffers that are no longer queued
  bool fading_ = false;
  float loudness_ = 1;
};

}  // namespace vitrine::shell::audio
