#include "shell/audio/voice.hpp"

#include <algorithm>
#include <cmath>

#include <SDL_loadso.h>
#include <alext.h>

namespace vitrine::shell::audio {
namespace {

constexpr float fade_out_seconds = 0.8F;
constexpr int buffers_per_second = 8;

// A narration is at full strength from wherever its piece is usually seen.
constexpr float full_strength_metres = 3;
constexpr float distance_rolloff = 0.7F;

void ignore_alsa_error(const char*, int, const char*, int, const char*, ...) {}

// Where there is no sound card, ALSA complains for eight lines. OpenAL loads it by this same name,
// on the systems that have it.
void* load_hushed_alsa() {
  void* alsa = SDL_LoadObject("libasound.so.2");
  if (void* setter = alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : nullptr) {
    reinterpret_cast<int (*)(decltype(&ignore_alsa_error))>(setter)(ignore_alsa_error);
  }
  return alsa;
}

void close_context(ALCcontext* context) {
  alcMakeContextCurrent(nullptr);
  alcDestroyContext(context);
}

ALint source_property(ALuint source, ALenum property) {
  ALint value = 0;
  alGetSourcei(source, property, &value);
  return value;
}

}  // namespace

SoundDevice::SoundDevice()
    : hushed_alsa_(load_hushed_alsa(), SDL_UnloadObject),
      device_(alcOpenDevice(nullptr), alcCloseDevice),
      context_(device_ ? alcCreateContext(device_.get(), nullptr) : nullptr, close_context) {
  if (context_) {
    alcMakeContextCurrent(context_.get());
  }
}

bool SoundDevice::connected() const {
  ALCint answer = ALC_TRUE;  // as it stays where OpenAL cannot tell
  if (present()) {
    alcGetIntegerv(device_.get(), ALC_CONNECTED, 1, &answer);
  }
  return present() && answer != ALC_FALSE;
}

void SoundDevice::listen_from(const glm::mat4& world_from_head, float volume) {
  const glm::vec3 position = world_from_head[3];
  const glm::vec3 forward = -world_from_head[2];
  const glm::vec3 up = world_from_head[1];
  const std::array orientation{forward.x, forward.y, forward.z, up.x, up.y, up.z};
  alListener3f(AL_POSITION, position.x, position.y, position.z);
  alListenerfv(AL_ORIENTATION, orientation.data());
  alListenerf(AL_GAIN, volume);
}

Voice::Voice(SoundFile file, const glm::vec3& position)
    : file_(std::move(file)), position_(position) {
  alGenSources(1, &source_);
  alGenBuffers(static_cast<ALsizei>(buffers_.size()), buffers_.data());
  alSource3f(source_, AL_POSITION, position.x, position.y, position.z);
  alSourcef(source_, AL_REFERENCE_DISTANCE, full_strength_metres);
  alSourcef(source_, AL_ROLLOFF_FACTOR, distance_rolloff);
  for (const ALuint buffer : buffers_) {
    queue_more(buffer);
  }
  alSourcePlay(source_);
}

Voice::~Voice() {
  alDeleteSources(1, &source_);
  alDeleteBuffers(static_cast<ALsizei>(buffers_.size()), buffers_.data());
}

bool Voice::advance(float seconds) {
  if (fading_) {
    loudness_ = std::max(0.0F, loudness_ - seconds / fade_out_seconds);
    alSourcef(source_, AL_GAIN, loudness_ * loudness_);
  }
  // Asked first: a source that stopped later would replay the buffers that it had finished.
  const bool stopped = source_property(source_, AL_SOURCE_STATE) != AL_PLAYING;
  for (ALint done = source_property(source_, AL_BUFFERS_PROCESSED); done > 0; --done) {
    ALuint buffer = 0;
    alSourceUnqueueBuffers(source_, 1, &buffer);
    ALint bytes = 0;
    alGetBufferi(buffer, AL_SIZE, &bytes);
    seconds_played_ += bytes / (2.0 * file_.channels() * file_.sample_rate());
    queue_more(buffer);
  }
  if (loudness_ == 0 || source_property(source_, AL_BUFFERS_QUEUED) == 0) {
    return false;
  }
  if (stopped) {
    alSourcePlay(source_);  // it ran dry on a busy machine
  }
  return true;
}

void Voice::turn_to(const glm::mat4& world_from_head) {
  constexpr float spread = glm::radians(30.0F);
  const glm::vec3 seen = glm::inverse(world_from_head) * glm::vec4(position_, 1);
  const float bearing = std::atan2(-seen.x, -seen.z);  // to the left
  const std::array angles{bearing + spread, bearing - spread};
  alSourcefv(source_, AL_STEREO_ANGLES, angles.data());
}

double Voice::seconds_heard() const {
  // The device's own delay is a fifth of a second for wireless headphones.
  std::array<ALdouble, 2> offset_and_delay{};
  if (void* getter = alGetProcAddress("alGetSourcedvSOFT")) {
    reinterpret_cast<LPALGETSOURCEDVSOFT>(getter)(source_, AL_SEC_OFFSET_LATENCY_SOFT,
                                                  offset_and_delay.data());
  }
  return std::max(seconds_played_ + offset_and_delay[0] - offset_and_delay[1], 0.0);
}

void Voice::queue_more(ALuint buffer) {
  const std::vector<std::int16_t> samples = file_.read(file_.sample_rate() / buffers_per_second);
  if (!samples.empty()) {
    alBufferData(buffer, file_.channels() == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16,
                 samples.data(), static_cast<ALsizei>(samples.size() * sizeof samples[0]),
                 file_.sample_rate());
    alSourceQueueBuffers(source_, 1, &buffer);
  }
}

}  // namespace vitrine::shell::audio
