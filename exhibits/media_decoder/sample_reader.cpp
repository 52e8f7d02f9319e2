#include "exhibits/media_decoder/sample_reader.hpp"

#include <algorithm>
#include <cmath>

namespace vitrine::media {

SampleReader::SampleReader(const std::filesystem::path& file, int stream, int rate, int channels,
                           std::optional<double> duration)
    : track_(file, stream), rate_(rate), channels_(channels), duration_(duration) {}

void SampleReader::seek(double seconds) {
  constexpr double to_settle = 0.25;  // a frame is decoded with the help of those before it
  if (position_ > 0 || seconds > to_settle) {
    track_.seek(std::max(seconds - to_settle, 0.0));
    swr_close(resampler_.get());
  }
  position_ = std::llround(seconds * rate_);
  aligned_ = false;
  waiting_.clear();
}

std::vector<std::int16_t> SampleReader::read(std::size_t count) {
  if (duration_) {
    count =
        std::min<std::size_t>(count, std::max(std::llround(*duration_ * rate_) - position_, 0LL));
  }
  const std::size_t wanted = count * channels_;
  while (waiting_.size() < wanted && decode_more()) {
  }
  const auto end = waiting_.begin() + std::min<std::ptrdiff_t>(std::ssize(waiting_),
                                                               static_cast<std::ptrdiff_t>(wanted));
  std::vector<std::int16_t> samples(waiting_.begin(), end);
  waiting_.erase(waiting_.begin(), end);
  if (duration_) {
    samples.resize(wanted);
  }
  position_ += std::ssize(samples) / channels_;
  return samples;
}

bool SampleReader::decode_more() {
  const auto [frame, seconds] = track_.next();
  if (!frame) {
    return false;
  }
  if (frame->ch_layout.order == AV_CHANNEL_ORDER_UNSPEC) {
    av_channel_layout_default(&frame->ch_layout, frame->ch_layout.nb_channels);
  }
  const Frame mixed = new_frame();
  mixed->format = AV_SAMPLE_FMT_S16;
  mixed->sample_rate = rate_;
  av_channel_layout_default(&mixed->ch_layout, channels_);
  if (swr_convert_frame(resampler_.get(), mixed.get(), frame.get()) < 0) {
    swr_close(resampler_.get());  // the rate or the channels have changed, as in joined recordings
    require(swr_convert_frame(resampler_.get(), mixed.get(), frame.get()),
            "its channels cannot be mixed");
  }
  std::span samples(reinterpret_cast<const std::int16_t*>(mixed->data[0]),
                    static_cast<std::size_t>(mixed->nb_samples) * channels_);

  constexpr double unnoticed = 0.03;
  constexpr double longest_gap = 600;
  const std::int64_t expected = position_ + std::ssize(waiting_) / channels_;
  const double late = std::min(seconds - static_cast<double>(expected) / rate_, longest_gap);
  if (!aligned_ || (duration_ && std::abs(late) > unnoticed)) {
    const std::size_t values = std::llround(std::abs(late) * rate_) * channels_;
    if (late > 0) {
      waiting_.resize(waiting_.size() + values);
    } else {
      samples = samples.subspan(std::min(values, samples.size()));
    }
  }
  aligned_ = aligned_ || !samples.empty();
  waiting_.insert(waiting_.end(), samples.begin(), samples.end());
  return true;
}

}  // namespace vitrine::media
