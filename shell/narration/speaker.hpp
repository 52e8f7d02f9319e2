#pragma once

#include <filesystem>
#include <future>

#include <glm/glm.hpp>

namespace vitrine::shell::audio {

/// Where a narration is heard. No call waits.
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
};

}  // namespace vitrine::shell::audio
