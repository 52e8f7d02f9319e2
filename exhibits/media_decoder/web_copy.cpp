#include "exhibits/media_decoder/web_copy.hpp"

#include <algorithm>

#include "config/platform/paths.hpp"
#include "exhibits/media_decoder/packet_sources.hpp"

namespace vitrine::media {
namespace {

constexpr const char* not_written = "its copy for the web cannot be written";

struct Plan {
  const char* muxer = "mp4";
  const char* extension = ".mp4";
  std::vector<std::unique_ptr<PacketSource>> sources;
};

bool is_coded_as(const AVCodecParameters* coding, std::initializer_list<AVCodecID> ids) {
  return coding != nullptr && std::ranges::count(ids, coding->codec_id) > 0;
}

Plan plan_for(const WebCopy& wanted) {
  const Container original(wanted.file);
  const auto coding_of = [&](int index) {
    return index < 0 ? nullptr : original.stream(index).codecpar;
  };
  const AVCodecParameters* picture = coding_of(wanted.picture_stream);
  const AVCodecParameters* sound = coding_of(wanted.sound_stream);
  const bool is_plain =
      picture != nullptr && !is_wide_color(picture->color_primaries, picture->color_trc) &&
      (picture->format == AV_PIX_FMT_YUV420P || picture->format == AV_PIX_FMT_YUVJ420P) &&
      std::max(picture->width, picture->height) <= 4096;
  const bool stays_webm =
      is_plain && original.is("webm") && is_coded_as(picture, {AV_CODEC_ID_VP8, AV_CODEC_ID_VP9}) &&
      (sound == nullptr || is_coded_as(sound, {AV_CODEC_ID_OPUS, AV_CODEC_ID_VORBIS}));
  const bool stays_mp3 = picture == nullptr && is_coded_as(sound, {AV_CODEC_ID_MP3});
  // Matroska keeps no times of decoding, which MP4 needs.
  const bool keeps_picture =
      stays_webm || (is_plain && original.is("mov") && is_coded_as(picture, {AV_CODEC_ID_H264}));

  Plan plan;
  if (stays_webm) {
    plan = {"webm", ".webm"};
  } else if (picture == nullptr) {
    plan = stays_mp3 ? Plan{"mp3", ".mp3"} : Plan{"mp4", ".m4a"};
  }
  if (picture != nullptr) {
    plan.sources.push_back(keeps_picture ? copied_packets(wanted.file, wanted.picture_stream)
                                         : h264_packets(wanted.file, wanted.picture_stream,
                                                        glm::max(wanted.size / 2, 1) * 2));
  }
  if (sound != nullptr) {
    plan.sources.push_back(
        stays_webm || stays_mp3 || (original.is("mov") && is_coded_as(sound, {AV_CODEC_ID_AAC}))
            ? copied_packets(wanted.file, wanted.sound_stream)
            : aac_packets(wanted.file, wanted.sound_stream,
                          std::clamp(sound->ch_layout.nb_channels, 1, 2), wanted.duration));
  }
  return plan;
}

void close_output(AVFormatContext** format) {
  avio_closep(&(*format)->pb);
  avformat_free_context(*format);
}

struct Feed {
  PacketSource* source;
  AVStream* stream;
  AVRational time_base;  // of its packets; the muxer may choose another for the stream
  Packet packet = new_packet();

  double seconds() const { return static_cast<double>(packet->dts) * av_q2d(time_base); }
};

}  // namespace

std::string write_web_copy(const WebCopy& wanted, const std::filesystem::path& output,
                           const Progress& progress) {
  const Plan plan = plan_for(wanted);
  const std::string url = "file:" + config::utf8(output);
  AVFormatContext* opened = nullptr;
  require(avformat_alloc_output_context2(&opened, nullptr, plan.muxer, url.c_str()), not_written);
  const std::unique_ptr<AVFormatContext, FreedBy<close_output>> format(opened);
  format->flags |= AVFMT_FLAG_BITEXACT;
  // Each is for one of the muxers: the index goes first, and there is no tag at all.
  av_opt_set(format->priv_data, "movflags", "faststart", 0);
  av_opt_set(format->priv_data, "id3v2_version", "0", 0);
  require(avio_open(&format->pb, url.c_str(), AVIO_FLAG_WRITE), not_written);

  std::vector<Feed> feeds;
  for (const std::unique_ptr<PacketSource>& source : plan.sources) {
    AVStream* stream = allocated(avformat_new_stream(format.get(), nullptr));
    source->describe(*stream);
    if (Feed feed{source.get(), stream, stream->time_base}; source->next(*feed.packet)) {
      feeds.push_back(std::move(feed));
    }
  }
  require(avformat_write_header(format.get(), nullptr), not_written);
  while (!feeds.empty()) {
    const auto feed = std::ranges::min_element(feeds, {}, &Feed::seconds);
    av_packet_rescale_ts(feed->packet.get(), feed->time_base, feed->stream->time_base);
    feed->packet->stream_index = feed->stream->index;
    require(av_interleaved_write_frame(format.get(), feed->packet.get()), not_written);
    if (!feed->source->next(*feed->packet)) {
      feeds.erase(feed);
    }
    progress();
  }
  require(av_write_trailer(format.get()), not_written);
  require(avio_closep(&format->pb), not_written);
  return plan.extension;
}

}  // namespace vitrine::media
