#include "shell/audio/sound_file.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/core.h>
#include <sndfile.h>

namespace vitrine::shell::audio {
namespace {

constexpr int lowest_sample_rate = 1'000;
constexpr int highest_sample_rate = 384'000;

[[noreturn]] void refuse_sound(const std::filesystem::path& path, std::string_view cause) {
  throw SoundError(fmt::format("the sound '{}' {}; save it again as WAV, Ogg, FLAC or MP3",
                               path.string(), cause));
}

}  // namespace

SoundFile::SoundFile(const std::filesystem::path& path) : file_(nullptr, sf_close) {
  if (std::error_code error; !std::filesystem::is_regular_file(path, error)) {
    throw SoundError(fmt::format("the sound '{}' is not a file; check its path", path.string()));
  }
  SF_INFO info{};
  file_.reset(sf_open(path.string().c_str(), SFM_READ, &info));
  if (!file_) {
    refuse_sound(path, "is damaged, or in a format that cannot be read");
  }
  if (info.frames <= 0) {
    refuse_sound(path, "is empty");
  }
  if (info.frames == SF_COUNT_MAX) {
    refuse_sound(path, "is cut short");
  }
  if (info.samplerate < lowest_sample_rate || info.samplerate > highest_sample_rate) {
    refuse_sound(path, fmt::format("has a sample rate of {} Hz, outside {} to {}", info.samplerate,
                                   lowest_sample_rate, highest_sample_rate));
  }
  sample_rate_ = info.samplerate;
  channels_ = info.channels;
  duration_ = static_cast<double>(info.frames) / info.samplerate;
  if (duration_ > longest_sound_seconds) {
    throw SoundError(fmt::format("the sound '{}' lasts over {} hours; shorten it", path.string(),
                                 longest_sound_seconds / 3600));
  }
}

std::vector<std::int16_t> SoundFile::read(std::size_t count) {
  std::vector<float> interleaved(count * channels_);
  const sf_count_t frames =
      sf_readf_float(file_.get(), interleaved.data(), static_cast<sf_count_t>(count));
  std::vector<std::int16_t> mono(std::max<sf_count_t>(frames, 0));
  const float* frame = interleaved.data();
  for (std::int16_t& sample : mono) {
    const float mean = std::reduce(frame, frame + channels_) / static_cast<float>(channels_);
    sample = static_cast<std::int16_t>(std::isnan(mean) ? 0 : std::clamp(mean, -1.F, 1.F) * 32767);
    frame += channels_;
  }
  return mono;
}

std::optional<std::string> sound_file_problem(const std::filesystem::path& path) {
  try {
    SoundFile file(path);
    double decoded = 0;
    while (const std::size_t count = file.read(4096).size()) {
      decoded += static_cast<double>(count) / file.sample_rate();
    }
    // An MP3's stated length may be only an estimate.
    if (decoded < 0.9 * file.duration()) {
      refuse_sound(path,
                   fmt::format("breaks off after {:.1f} of {:.1f} s", decoded, file.duration()));
    }
    return std::nullopt;
  } catch (const SoundError& error) {
    return error.what();
  }
}

}  // namespace vitrine::shell::audio
