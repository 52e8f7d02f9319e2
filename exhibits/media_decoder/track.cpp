#include "exhibits/media_decoder/track.hpp"

#include <stdexcept>
#include <utility>

#include <fmt/core.h>

namespace vitrine::media {

Codec open_decoder(const AVStream& stream) {
  const AVCodecParameters& coding = *stream.codecpar;
  const AVCodec* kind = avcodec_find_decoder(coding.codec_id);
  Codec decoder(allocated(avcodec_alloc_context3(kind)));
  require(avcodec_parameters_to_context(decoder.get(), &coding), "it is damaged");
  decoder->pkt_timebase = stream.time_base;
  decoder->max_pixels = most_frame_pixels;
  decoder->thread_count = coding.codec_type == AVMEDIA_TYPE_VIDEO ? 0 : 1;
  if (kind == nullptr || avcodec_open2(decoder.get(), kind, nullptr) < 0) {
    throw std::runtime_error(fmt::format(
        "its {} stream cannot be decoded (codec: {}); export it again, with H.264 and AAC",
        av_get_media_type_string(coding.codec_type), avcodec_get_name(coding.codec_id)));
  }
  return decoder;
}

Track::Track(const std::filesystem::path& file, int stream)
    : container_(file), stream_(container_.stream(stream)), decoder_(open_decoder(stream_)) {
  container_.keep_only(stream_);
}

TimedFrame Track::next() {
  Frame frame = new_frame();
  for (int result = 0; (result = avcodec_receive_frame(decoder_.get(), frame.get())) < 0;) {
    if (result == AVERROR_EOF || (drained_ && result == AVERROR(EAGAIN))) {
      return {};
    }
    faults_ += result == AVERROR(EAGAIN) ? 0 : 1;
    if (result == AVERROR(EAGAIN)) {
      drained_ = !container_.read(*packet_);
      faults_ +=
          avcodec_send_packet(decoder_.get(), drained_ ? nullptr : packet_.get()) < 0 ? 1 : 0;
    }
  }
  faults_ += frame->decode_error_flags != 0 ? 1 : 0;
  if (frame->best_effort_timestamp != AV_NOPTS_VALUE) {
    latest_ = container_.seconds_of(frame->best_effort_timestamp, stream_);
  }
  return {std::move(frame), latest_};
}

void Track::seek(double seconds) {
  container_.seek(seconds, stream_);
  avcodec_flush_buffers(decoder_.get());
  drained_ = false;
}

}  // namespace vitrine::media
