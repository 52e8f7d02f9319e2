#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "shell/audio/sound_decoder.hpp"

namespace vitrine::shell::audio {

/// Names the file, what is wrong with it, and what to do.
class SoundError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline constexpr double longest_sound_seconds = 4 * 60 * 60;

/// A WAV, Ogg, FLAC or MP3 file, decoded a piece at a time and mixed to mono, since only mono can
/// be placed in space.
class SoundFile {
 public:
  /// Throws SoundError.
  explicit SoundFile(const std::filesystem::path& path);

  int sample_rate() const { return sample_rate_; }
  double duration() const { return duration_; }
  /// By its header. It is longer than `duration` if the file has been cut short.
  double promised_duration() const { return promised_duration_; }

  /// The next samples: fewer than `count` at the end, or where the file is damaged.
  std::vector<std::int16_t> read(std::size_t count);

 private:
  std::unique_ptr<SoundDecoder> decoder_;
  int sample_rate_ = 0;
  double duration_ = 0;
  double promised_duration_ = 0;
};

/// Decodes the whole file, and says what is wrong with it, if anything. It needs no sound device.
std::optional<std::string> sound_file_problem(const std::filesystem::path& path);

}  // namespace vitrine::shell::audio
