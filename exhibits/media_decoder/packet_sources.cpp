#include "exhibits/media_decoder/packet_sources.hpp"

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include <fmt/core.h>

#include "exhibits/media_decoder/frame_converter.hpp"
#include "exhibits/media_decoder/sample_reader.hpp"

namespace vitrine::media {
namespace {

constexpr const char* not_encoded = "it cannot be converted for the web";

class CopiedPackets final : public PacketSource {
 public:
  CopiedPackets(const std::filesystem::path& file, int stream)
      : container_(file), stream_(container_.stream(stream)) {
    container_.keep_only(stream_);
  }

  void describe(AVStream& copy) const override {
    require(avcodec_parameters_copy(copy.codecpar, stream_.codecpar), not_encoded);
    copy.codecpar->codec_tag = 0;
    copy.time_base = stream_.time_base;
    copy.sample_aspect_ratio = copy.codecpar->sample_aspect_ratio =
        av_guess_sample_aspect_ratio(&container_.format(), &stream_, nullptr);
#if LIBAVCODEC_VERSION_MAJOR < 61  // later ones have it among the parameters
    std::size_t size = 0;
    if (const std::uint8_t* matrix =
            av_stream_get_side_data(&stream_, AV_PKT_DATA_DISPLAYMATRIX, &size)) {
      std::memcpy(allocated(av_stream_new_side_data(&copy, AV_PKT_DATA_DISPLAYMATRIX, size)),
                  matrix, size);
    }
#endif
  }

  bool next(AVPacket& packet) override {
    if (!container_.read(packet)) {
      return false;
    }
    for (std::int64_t* stamp : {&packet.pts, &packet.dts}) {
      *stamp -= *stamp == AV_NOPTS_VALUE ? 0 : container_.stamp_of(0, stream_);
    }
    return true;
  }

 private:
  Container container_;
  AVStream& stream_;
};

class EncodedPackets : public PacketSource {
 public:
  explicit EncodedPackets(AVCodecID id) {
    const AVCodec* kind = avcodec_find_encoder(id);
    if (kind == nullptr) {
      throw std::runtime_error(
          fmt::format("{}: this FFmpeg cannot write {}", not_encoded, avcodec_get_name(id)));
    }
    encoder_.reset(allocated(avcodec_alloc_context3(kind)));
    encoder_->flags |= AV_CODEC_FLAG_GLOBAL_HEADER | AV_CODEC_FLAG_BITEXACT;
  }

  void describe(AVStream& copy) const override {
    require(avcodec_parameters_from_context(copy.codecpar, encoder_.get()), not_encoded);
    copy.time_base = encoder_->time_base;
  }

  bool next(AVPacket& packet) override {
    int result = 0;
    while ((result = avcodec_receive_packet(encoder_.get(), &packet)) == AVERROR(EAGAIN)) {
      require(avcodec_send_frame(encoder_.get(), next_frame().get()), not_encoded);
    }
    require(result == AVERROR_EOF ? 0 : result, not_encoded);
    return result == 0;
  }

 protected:
  AVCodecContext& encoder() const { return *encoder_; }
  void open() const { require(avcodec_open2(encoder_.get(), nullptr, nullptr), not_encoded); }

 private:
  /// Null after the last.
  virtual Frame next_frame() = 0;

  Codec encoder_;
};

class H264Packets final : public EncodedPackets {
 public:
  H264Packets(const std::filesystem::path& file, int stream, glm::ivec2 size)
      : EncodedPackets(AV_CODEC_ID_H264), track_(file, stream), converter_(track_.stream(), size) {
    AVCodecContext& coding = encoder();
    coding.width = size.x;
    coding.height = size.y;
    coding.pix_fmt = AV_PIX_FMT_YUV420P;
    coding.colorspace = AVCOL_SPC_BT709;
    coding.color_primaries = AVCOL_PRI_BT709;
    coding.color_trc = AVCOL_TRC_BT709;
    coding.color_range = AVCOL_RANGE_MPEG;
    coding.time_base = {1, 90'000};
    const AVRational rate =
        av_guess_frame_rate(&track_.container().format(), &track_.stream(), nullptr);
    coding.framerate = av_q2d(rate) > 0 && av_q2d(rate) <= 240 ? rate : AVRational{30, 1};
    coding.thread_count = 0;
    av_opt_set(coding.priv_data, "preset", "veryfast", 0);
    av_opt_set(coding.priv_data, "crf", "21", 0);
    open();
  }

  bool next(AVPacket& packet) override {
    const bool more = EncodedPackets::next(packet);
    packet.duration = av_rescale_q(1, av_inv_q(encoder().framerate), encoder().time_base);
    return more;
  }

 private:
  Frame blank_frame(AVPixelFormat format, AVColorRange range) const {
    Frame frame = new_frame();
    frame->width = encoder().width;
    frame->height = encoder().height;
    frame->format = format;
    frame->colorspace = encoder().colorspace;
    frame->color_range = range;
    require(av_frame_get_buffer(frame.get(), 0), not_encoded);
    return frame;
  }

  Frame next_frame() override {
    const auto [decoded, seconds] = track_.next();
    if (!decoded) {
      return nullptr;
    }
    const std::vector<std::uint8_t> pixels = converter_.convert(*decoded);
    const Frame upright = blank_frame(AV_PIX_FMT_RGBA, AVCOL_RANGE_JPEG);
    const std::ptrdiff_t row_bytes = std::ptrdiff_t{4} * upright->width;
    for (std::ptrdiff_t y = 0; y < upright->height; ++y) {
      std::memcpy(upright->data[0] + y * upright->linesize[0], &pixels[y * row_bytes], row_bytes);
    }
    Frame frame = blank_frame(encoder().pix_fmt, encoder().color_range);
    if (!scaler_) {
      scaler_ = scaler_between(*upright, *frame);
    }
    require(sws_scale_frame(scaler_.get(), frame.get(), upright.get()), not_encoded);
    stamp_ = std::max<std::int64_t>(stamp_ + 1, std::llround(seconds * encoder().time_base.den));
    frame->pts = stamp_;
    return frame;
  }

  Track track_;
  FrameConverter converter_;
  Scaler scaler_;
  std::int64_t stamp_ = -1;
};

class AacPackets final : public EncodedPackets {
 public:
  AacPackets(const std::filesystem::path& file, int stream, int channels, double duration)
      : EncodedPackets(AV_CODEC_ID_AAC), reader_(file, stream, rate, channels, duration) {
    AVCodecContext& coding = encoder();
    coding.sample_fmt = AV_SAMPLE_FMT_FLTP;
    coding.sample_rate = rate;
    coding.time_base = {1, rate};
    coding.bit_rate = std::int64_t{80'000} * channels;
    av_channel_layout_default(&coding.ch_layout, channels);
    open();
  }

 private:
  static constexpr int rate = 48'000;

  Frame next_frame() override {
    const int channels = encoder().ch_layout.nb_channels;
    Frame frame = new_frame();
    frame->pts = std::llround(reader_.seconds() * rate);
    const std::vector<std::int16_t> samples = reader_.read(encoder().frame_size);
    if (samples.empty()) {
      return nullptr;
    }
    frame->format = encoder().sample_fmt;
    frame->sample_rate = rate;
    frame->nb_samples = static_cast<int>(samples.size()) / channels;
    av_channel_layout_default(&frame->ch_layout, channels);
    require(av_frame_get_buffer(frame.get(), 0), not_encoded);
    for (std::size_t at = 0; at < samples.size(); ++at) {
      reinterpret_cast<float*>(frame->data[at % channels])[at / channels] =
          static_cast<float>(samples[at]) / 32768;
    }
    return frame;
  }

  SampleReader reader_;
};

}  // namespace

std::unique_ptr<PacketSource> copied_packets(const std::filesystem::path& file, int stream) {
  return std::make_unique<CopiedPackets>(file, stream);
}

std::unique_ptr<PacketSource> h264_packets(const std::filesystem::path& file, int stream,
                                           glm::ivec2 size) {
  return std::make_unique<H264Packets>(file, stream, size);
}

std::unique_ptr<PacketSource> aac_packets(const std::filesystem::path& file, int stream,
                                          int channels, double duration) {
  return std::make_unique<AacPackets>(file, stream, channels, duration);
}

}  // namespace vitrine::media
