#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace vitrine::exhibits {
class SoundReader;
}

namespace vitrine::shell::audio {

struct Soundtrack;

/// Names the file, what is wrong with it, and what to do.
class SoundError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline constexpr double longest_sound_seconds = 4 * 60 * 60;

/// A file's sound, decoded a piece at a time by a process that ends with this.
class SoundFile {
 public:
  /// A narration, mixed to mono, since only mono can be placed in space. Throws SoundError.
  explicit SoundFile(const std::filesystem::path& path);
  /// In stereo, from its start. If it loops, it has no end.
  explicit SoundFile(const Soundtrack& soundtrack);
  SoundFile(SoundFile&& other) noexcept;
  SoundFile& operator=(SoundFile&& other) noexcept;
  ~SoundFile();

  int sample_rate() const;
  int channels() const;
  double duration() const { return duration_; }
  /// By its header. It is longer than `duration` if the file has been cut short.
  double promised_duration() const { return promised_duration_; }

  void seek(double seconds);
  /// The next `count` samples of each channel: fewer at the end, or where the file is damaged.
  std::vector<std::int16_t> read(std::size_t count);

 private:
  std::unique_ptr<exhibits::SoundReader> reader_;
  double duration_ = 0;
  double promised_duration_ = 0;
  bool loops_ = false;
  bool failed_ = false;
};

/// Decodes the whole file, and says what is wrong with it, if anything. It needs no sound device.
std::optional<std::string> sound_file_problem(const std::filesystem::path& path);

}  // namespace vitrine::shell::audio
