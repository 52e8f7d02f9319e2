#include "exhibits/media_decoder/probing.hpp"

#include <algorithm>
#include <numeric>

#include <nlohmann/json.hpp>

#include "exhibits/media_decoder/frame_converter.hpp"
#include "exhibits/media_decoder/track.hpp"

extern "C" {
#include <libavutil/intreadwrite.h>
}

namespace vitrine::media {
namespace {

struct Length {
  double seconds = 0;
  double promised = 0;  // by its header; more if it has been cut short
  bool lacks_end = false;
};

bool is_moving_picture(const AVStream* stream) {
  return stream->codecpar->codec_type == AVMEDIA_TYPE_VIDEO &&
         (stream->disposition & AV_DISPOSITION_ATTACHED_PIC) == 0;
}

bool is_sound(const AVStream* stream) {
  return stream->codecpar->codec_type == AVMEDIA_TYPE_AUDIO;
}

bool is_text_subtitles(const AVStream* stream) {
  const AVCodecDescriptor* coding = avcodec_descriptor_get(stream->codecpar->codec_id);
  return stream->codecpar->codec_type == AVMEDIA_TYPE_SUBTITLE && coding != nullptr &&
         (coding->props & AV_CODEC_PROP_TEXT_SUB) != 0;
}

/// Those that can be decoded, the file's own choice first.
std::vector<AVStream*> streams_where(const Container& container, bool (*wanted)(const AVStream*)) {
  std::vector<AVStream*> all;
  std::ranges::copy_if(container.streams(), std::back_inserter(all), wanted);
  std::vector<AVStream*> usable = all;
  std::erase_if(usable, [](const AVStream* stream) {
    return avcodec_find_decoder(stream->codecpar->codec_id) == nullptr;
  });
  if (usable.empty() && !all.empty()) {
    open_decoder(*all.front());  // which says why
  }
  std::ranges::stable_partition(usable, [](const AVStream* stream) {
    return (stream->disposition & AV_DISPOSITION_DEFAULT) != 0;
  });
  return usable;
}

nlohmann::json listed(const std::vector<AVStream*>& streams) {
  nlohmann::json list = nlohmann::json::array();
  for (const AVStream* stream : streams) {
    const AVDictionaryEntry* language = av_dict_get(stream->metadata, "language", nullptr, 0);
    list.push_back({{"stream", stream->index},
                    {"language", language != nullptr ? language->value : ""},
                    {"sample_rate", stream->codecpar->sample_rate}});
  }
  return list;
}

/// When the last of the packets that are still to be read ends.
double end_of_packets(const Container& container) {
  double end = 0;
  for (const Packet packet = new_packet(); container.read(*packet);) {
    const AVStream& stream = container.stream(packet->stream_index);
    if (packet->pts != AV_NOPTS_VALUE) {
      end =
          std::max(end, container.seconds_of(av_sat_add64(packet->pts, packet->duration), stream));
    }
  }
  return end;
}

// These list every sample in their headers, so nothing more need be read.
bool lacks_listed_samples(const Container& container) {
  return std::ranges::any_of(container.streams(), [&](AVStream* stream) {
    const AVIndexEntry* last =
        avformat_index_get_entry(stream, avformat_index_get_entries_count(stream) - 1);
    return last != nullptr && last->pos + last->size > container.size();
  });
}

// FFmpeg takes an Ogg for as long as it is, without remark.
bool ends_within_ogg_page(Container& container) {
  constexpr std::int64_t longest_page = 65'307;
  constexpr std::size_t header_bytes = 27;
  const std::string tail =
      container.bytes_at(std::max<std::int64_t>(container.size() - longest_page, 0), longest_page);
  const std::string_view page = std::string_view(tail).substr(
      std::min(tail.rfind(std::string_view("OggS\0", 5)), tail.size()));
  if (page.size() < header_bytes) {
    return !page.empty();
  }
  const std::size_t segments = static_cast<std::uint8_t>(page[header_bytes - 1]);
  const std::string_view sizes = page.substr(header_bytes, segments);
  return page.size() <
         std::accumulate(
             sizes.begin(), sizes.end(), header_bytes + segments,
             [](std::size_t sum, char size) { return sum + static_cast<std::uint8_t>(size); });
}

// And a WAV likewise. A recorder that could not go back to the header leaves a huge size there.
double promised_share_of_wav(Container& container) {
  constexpr std::uint32_t unknown_size = 0x7FFF0000;
  const std::string size = container.bytes_at(4, 4);
  const std::uint32_t stated = size.size() == 4 ? AV_RL32(size.data()) : 0;
  return stated < unknown_size ? stated / static_cast<double>(container.size()) : 1;
}

Length length_of(Container& container, const AVStream& main) {
  const AVFormatContext& format = container.format();
  const double stated =
      static_cast<double>(std::max<std::int64_t>(format.duration, 0)) / AV_TIME_BASE;
  if (container.is("mov")) {
    return {stated, stated, lacks_listed_samples(container)};
  }
  // A bit rate may vary, and several recordings may have been joined.
  const bool must_count = container.is("mp3") || container.is("aac") || stated == 0;
  double end = 0;
  if (!must_count) {
    container.seek(std::max(stated - 1, 0.0), main);
    end = end_of_packets(container);
  }
  if (end == 0) {
    if (!must_count) {
      container.seek(0, main);
    }
    end = end_of_packets(container);
  }
  Length length{end, format.duration_estimation_method == AVFMT_DURATION_FROM_BITRATE ? 0 : stated};
  if (container.is("matroska") && format.start_time > 0) {
    length.promised -= static_cast<double>(format.start_time) / AV_TIME_BASE;  // it states its end
  }
  if (container.is("wav")) {
    length.promised = end * promised_share_of_wav(container);
  }
  length.lacks_end = container.is("ogg") && ends_within_ogg_page(container);
  return length;
}

}  // namespace

nlohmann::json probe(const std::filesystem::path& file) {
  Container container(file);
  const std::vector<AVStream*> pictures = streams_where(container, is_moving_picture);
  const std::vector<AVStream*> sounds = streams_where(container, is_sound);
  if (pictures.empty() && sounds.empty()) {
    throw std::runtime_error("it holds neither pictures nor sound; export it again");
  }
  const glm::ivec2 size =
      pictures.empty() ? glm::ivec2(0) : display_size(container.format(), *pictures.front());
  const Length length = length_of(container, pictures.empty() ? *sounds[0] : *pictures[0]);
  return {{"picture_stream", pictures.empty() ? -1 : pictures.front()->index},
          {"width", size.x},
          {"height", size.y},
          {"sounds", listed(sounds)},
          {"subtitles", listed(streams_where(container, is_text_subtitles))},
          {"seconds", length.seconds},
          {"promised_seconds", length.promised},
          {"lacks_end", length.lacks_end}};
}

}  // namespace vitrine::media
