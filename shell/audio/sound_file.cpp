#include "shell/audio/sound_file.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "exhibits/assets/asset_error.hpp"
#include "exhibits/media/sound_reader.hpp"
#include "shell/narration/speaker.hpp"

namespace vitrine::shell::audio {
namespace {

using exhibits::SoundReader;

static_assert(longest_sound_seconds == exhibits::longest_media_seconds);
constexpr int lowest_sample_rate = 1'000;
constexpr int highest_sample_rate = 384'000;
constexpr int soundtrack_rate = 48'000;

[[noreturn]] void refuse_sound(const std::filesystem::path& path, std::string_view cause) {
  throw SoundError(fmt::format("the sound '{}' cannot be played: {}", config::utf8(path), cause));
}

// What there is of a sound that breaks off is still worth hearing.
exhibits::MediaFile probe_sound(exhibits::Decoder& decoder, const std::filesystem::path& path) {
  try {
    exhibits::MediaFile media = exhibits::probe_media(decoder, path);
    exhibits::MediaFile heard = media;
    heard.promised_seconds = 0;
    exhibits::require_whole(heard);
    return media;
  } catch (const exhibits::AssetError& error) {
    refuse_sound(path, error.cause());
  }
}

}  // namespace

SoundFile::SoundFile(const std::filesystem::path& path) {
  auto decoder = std::make_unique<exhibits::Decoder>(exhibits::media_decoder);
  const exhibits::MediaFile media = probe_sound(*decoder, path);
  if (media.sound_stream < 0) {
    refuse_sound(path, "it holds no sound; name a recording");
  }
  if (media.sample_rate < lowest_sample_rate || media.sample_rate > highest_sample_rate) {
    refuse_sound(path, fmt::format("its sample rate is {} Hz, outside {} to {}; export it again",
                                   media.sample_rate, lowest_sample_rate, highest_sample_rate));
  }
  reader_ = std::make_unique<SoundReader>(
      SoundReader::Source{path, media.sound_stream, media.sample_rate}, std::move(decoder));
  duration_ = media.seconds;
  promised_duration_ = std::max(media.seconds, media.promised_seconds);
}

SoundFile::SoundFile(const Soundtrack& soundtrack)
    : reader_(std::make_unique<SoundReader>(
          SoundReader::Source{soundtrack.file, soundtrack.stream, soundtrack_rate, 2,
                              soundtrack.duration},
          std::make_unique<exhibits::Decoder>(exhibits::media_decoder))),
      duration_(soundtrack.duration),
      promised_duration_(soundtrack.duration),
      loops_(soundtrack.loops) {}

SoundFile::SoundFile(SoundFile&& other) noexcept = default;
SoundFile& SoundFile::operator=(SoundFile&& other) noexcept = default;
SoundFile::~SoundFile() = default;

int SoundFile::sample_rate() const {
  return reader_->source().rate;
}

int SoundFile::channels() const {
  return reader_->source().channels;
}

void SoundFile::seek(double seconds) {
  reader_->seek(seconds);
}

std::vector<std::int16_t> SoundFile::read(std::size_t count) {
  try {
    std::vector<std::int16_t> samples =
        failed_ ? std::vector<std::int16_t>() : reader_->read(count);
    if (samples.empty() && loops_ && !failed_) {
      seek(0);
      samples = reader_->read(count);
    }
    return samples;
  } catch (const exhibits::AssetError&) {
    failed_ = true;  // a fresh decoder would begin again
    return {};
  }
}

std::optional<std::string> sound_file_problem(const std::filesystem::path& path) {
  try {
    SoundFile file(path);
    double decoded = 0;
    while (const std::size_t count = file.read(1U << 16U).size()) {
      decoded += static_cast<double>(count) / file.sample_rate();
    }
    constexpr double unnoticed_seconds = 0.25;
    if (const double promised = file.promised_duration(); decoded < promised - unnoticed_seconds) {
      refuse_sound(path,
                   fmt::format("it breaks off after {:.1f} of {:.1f} s; copy or export it again",
                               decoded, promised));
    }
    return std::nullopt;
  } catch (const SoundError& error) {
    return error.what();
  }
}

}  // namespace vitrine::shell::audio
