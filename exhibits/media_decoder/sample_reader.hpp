#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "exhibits/media_decoder/track.hpp"

namespace vitrine::media {

/// A stream's sound as interleaved 16-bit samples, at one rate and in one or two channels.
class SampleReader {
 public:
  /// Given a `duration`, it is a film's: silence fills the gaps between its frames, and it lasts
  /// exactly that long. Without one, the frames simply follow each other.
  SampleReader(const std::filesystem::path& file, int stream, int rate, int channels,
               std::optional<double> duration = std::nullopt);

  void seek(double seconds);
  /// `count` for each channel, or fewer at the end.
  std::vector<std::int16_t> read(std::size_t count);
  /// Of the next sample.
  double seconds() const { return static_cast<double>(position_) / rate_; }

 private:
  bool decode_more();

  Track track_;
  int rate_;
  int channels_;
  std::optional<double> duration_;
  Resampler resampler_{allocated(swr_alloc())};
  std::int64_t position_ = 0;
  bool aligned_ = false;  // the samples that are waiting start at `position_`
  std::vector<std::int16_t> waiting_;
};

}  // namespace vitrine::media
