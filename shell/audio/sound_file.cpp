#include "shell/audio/sound_file.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "config/platform/paths.hpp"

namespace vitrine::shell::audio {
namespace {

constexpr int lowest_sample_rate = 1'000;
constexpr int highest_sample_rate = 384'000;

[[noreturn]] void refuse_sound(const std::filesystem::path& path, std::string_view cause) {
  throw SoundError(fmt::format("the sound '{}' {}; save it again as WAV, Ogg, FLAC or MP3",
                               config::utf8(path), cause));
}

}  // namespace

SoundFile::SoundFile(const std::filesystem::path& path) {
  if (std::error_code error; !std::filesystem::is_regular_file(path, error)) {
    throw SoundError(
        fmt::format("the sound '{}' is not a file; check its path", config::utf8(path)));
  }
  decoder_ = open_sound_decoder(path);
  if (!decoder_) {
    refuse_sound(path, "is damaged, or in a format that cannot be read");
  }
  const auto [rate, samples, promised_samples] = decoder_->length();
  if (samples <= 0) {
    refuse_sound(path, samples == 0 ? "is empty" : "is cut short");
  }
  if (rate < lowest_sample_rate || rate > highest_sample_rate) {
    refuse_sound(path, fmt::format("has a sample rate of {} Hz, outside {} to {}", rate,
                                   lowest_sample_rate, highest_sample_rate));
  }
  sample_rate_ = rate;
  duration_ = static_cast<double>(samples) / rate;
  promised_duration_ = static_cast<double>(std::max(samples, promised_samples)) / rate;
  if (duration_ > longest_sound_seconds) {
    throw SoundError(fmt::format("the sound '{}' lasts over {} hours; shorten it",
                                 config::utf8(path), longest_sound_seconds / 3600));
  }
}

std::vector<std::int16_t> SoundFile::read(std::size_t count) {
  return decoder_->read(count);
}

std::optional<std::string> sound_file_problem(const std::filesystem::path& path) {
  try {
    SoundFile file(path);
    double decoded = 0;
    while (const std::size_t count = file.read(4096).size()) {
      decoded += static_cast<double>(count) / file.sample_rate();
    }
    constexpr double unnoticed_seconds = 0.25;
    if (const double promised = file.promised_duration(); decoded < promised - unnoticed_seconds) {
      refuse_sound(path, fmt::format("breaks off after {:.1f} of {:.1f} s", decoded, promised));
    }
    return std::nullopt;
  } catch (const SoundError& error) {
    return error.what();
  }
}

}  // namespace vitrine::shell::audio
