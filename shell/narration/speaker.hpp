#pragma once

#include <filesystem>
#include <future>
#include <optional>

#include <glm/glm.hpp>

namespace vitrine::shell::audio {

/// The sound of a film or a recording.
struct Soundtrack {
  std::filesystem::path file;
  int stream = 0;
  glm::vec3 position{0};
  double from = 0;  // seconds
  double duration = 0;
  bool loops = false;
};

/// Where narrations and soundtracks are heard, one at a time. No call waits.
class Speaker {
 public:
  Speaker() = default;
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  virtual ~Speaker() = default;

  /// Fades out what is playing, and starts this. The future gives its length in seconds as it
  /// starts, or a std::runtime_error; it is abandoned if another call comes first.
  virtual std::future<double> play(const std::filesystem::path& file,
                                   const glm::vec3& position) = 0;
  virtual void fade_out() = 0;
  /// The head looks down its own -Z. `volume` runs from 0 to 1.
  virtual void listen_from(const glm::mat4& world_from_head, float volume) = 0;

  /// Stops what is playing at once, and starts this. `fade_out` stops it at once too.
  virtual void play_soundtrack(const Soundtrack& /*soundtrack*/) {}
  /// The time that is being heard, which counts on through a loop. Nothing if there is no such
  /// sound, so that the picture must keep its own time.
  virtual std::optional<double> soundtrack_seconds() const { return std::nullopt; }
};

}  // namespace vitrine::shell::audio
