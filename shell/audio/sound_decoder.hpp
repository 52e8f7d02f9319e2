#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <vector>

namespace vitrine::shell::audio {

/// An open sound file, mixed to mono.
class SoundDecoder {
 public:
  struct Length {
    int sample_rate = 0;
    std::int64_t samples = 0;  // negative where the file's end is missing
    /// What its header promises, which is more if the file has been cut short; or 0.
    std::int64_t promised_samples = 0;
  };

  virtual ~SoundDecoder() = default;

  virtual Length length() const = 0;
  /// Fewer than `count` at the end, or where the file is damaged.
  virtual std::vector<std::int16_t> read(std::size_t count) = 0;
};

/// By the file's content. Null if that is damaged, or in no known format.
std::unique_ptr<SoundDecoder> open_sound_decoder(const std::filesystem::path& path);

}  // namespace vitrine::shell::audio
