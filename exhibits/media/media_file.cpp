#include "exhibits/media/media_file.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include <fmt/core.h>

#include "config/languages.hpp"
#include "exhibits/assets/file_bytes.hpp"
#include "exhibits/assets/pictures/shrinking.hpp"
#include "exhibits/cache/disk_cache.hpp"
#include "exhibits/cache/file_states.hpp"
#include "exhibits/language/language_code.hpp"
#include "exhibits/media/media_requests.hpp"

namespace vitrine::exhibits {
namespace {

using nlohmann::json;

constexpr const char* copy_again = "copy or export it again";

std::optional<DecoderMessage> stored_reply(std::string_view stored) {
  return read_message([&](std::span<std::byte> bytes) {
    const std::size_t count = stored.copy(reinterpret_cast<char*>(bytes.data()), bytes.size());
    stored.remove_prefix(count);
    return count == bytes.size();
  });
}

// A film is known by its path, size and date: hashing it would take longer than asking again.
DecoderMessage ask_once(const std::filesystem::path& file, Decoder& decoder, const json& request,
                        DiskCache* cache) {
  if (cache == nullptr || !cache->is_on()) {
    return ask_about(file, decoder, request);
  }
  std::error_code ignored;
  const FileState state = state_of(file);
  const Digest key =
      digest_of_bytes(as_text(json::to_cbor({config::utf8(absolute(file, ignored)), state.bytes,
                                             state.written.time_since_epoch().count(), request})));
  if (std::optional<DecoderMessage> reply = stored_reply(cache->read(key).value_or(""))) {
    return *std::move(reply);
  }
  DecoderMessage reply = ask_about(file, decoder, request);
  std::string stored;
  write_message(reply, [&](std::span<const std::byte> bytes) {
    stored.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    return true;
  });
  cache->write(key, std::move(stored));
  return reply;
}

DecoderMessage ask_once(const MediaFile& media, json request, DiskCache* cache = nullptr) {
  Decoder decoder(media_decoder);
  request["file"] = config::utf8(media.file);
  request["duration"] = media.seconds;
  return ask_once(media.file, decoder, request, cache);
}

/// The one in that language, else the first that states none; else null.
const json* stream_in(const json& streams, std::string_view language) {
  const json* unstated = nullptr;
  for (const json& stream : streams) {
    const std::string tag = tag_of_language_code(stream.at("language"));
    if (language.empty() || (!tag.empty() && config::match_language(language, {tag}))) {
      return &stream;
    }
    unstated = unstated == nullptr && tag.empty() ? &stream : unstated;
  }
  return unstated;
}

}  // namespace

glm::ivec2 MediaFile::size_within(int longest_side) const {
  return exhibits::size_within(glm::max(size, 1), longest_side);
}

MediaFile probe_media(Decoder& decoder, const std::filesystem::path& file,
                      std::string_view language, DiskCache* cache) {
  const json facts =
      ask_once(file, decoder, {{"request", "probe"}, {"file", config::utf8(file)}}, cache).fields;
  return naming_failures(file, [&] {
    MediaFile media{file,
                    facts.at("seconds"),
                    facts.at("promised_seconds"),
                    facts.at("lacks_end"),
                    facts.at("picture_stream"),
                    {facts.at("width").get<int>(), facts.at("height").get<int>()}};
    if (const json& sounds = facts.at("sounds"); !sounds.empty()) {
      const json* in_language = stream_in(sounds, language);
      const json& sound = in_language != nullptr ? *in_language : sounds.front();
      media.sound_stream = sound.at("stream");
      media.sample_rate = sound.at("sample_rate");
    }
    if (const json* subtitles = stream_in(facts.at("subtitles"), language)) {
      media.subtitle_stream = subtitles->at("stream");
    }
    return media;
  });
}

void require_whole(const MediaFile& media) {
  const double unnoticed = media.picture_stream < 0 ? 0.25 : 0.5;
  if (std::max(media.seconds, media.promised_seconds) > longest_media_seconds) {
    throw AssetError(media.file,
                     fmt::format("it lasts over {} hours, which is the limit; shorten it",
                                 longest_media_seconds / 3600));
  }
  if (media.lacks_end) {
    throw AssetError(media.file, fmt::format("it is cut short; {}", copy_again));
  }
  if (media.seconds < media.promised_seconds - unnoticed) {
    throw AssetError(media.file, fmt::format("it breaks off after {:.1f} of {:.1f} s; {}",
                                             media.seconds, media.promised_seconds, copy_again));
  }
  if (media.seconds <= 0) {
    throw AssetError(media.file, fmt::format("it is empty; {}", copy_again));
  }
}

render::Image poster_of(const MediaFile& film, std::optional<double> seconds, DiskCache* cache) {
  const glm::ivec2 size = film.size_within(1024);
  json request{{"request", "frame"}, {"source", frame_source(film, size)}};
  if (seconds) {
    request["seconds"] = *seconds;
  }
  DecoderMessage reply = ask_once(film, request, cache);
  return frame_in(reply, film, size);
}

std::vector<float> loudness_of(const MediaFile& recording, std::size_t parts, DiskCache* cache) {
  const json loudness = ask_once(recording,
                                 {{"request", "loudness"},
                                  {"stream", recording.sound_stream},
                                  {"rate", std::clamp(recording.sample_rate, 8'000, 48'000)},
                                  {"parts", parts}},
                                 cache)
                            .fields;
  return naming_failures(recording.file, [&] {
    MediaFile decoded = recording;
    decoded.promised_seconds = std::exchange(decoded.seconds, loudness.at("seconds").get<double>());
    require_whole(decoded);
    return loudness.at("levels").get<std::vector<float>>();
  });
}

std::string embedded_subtitles(const MediaFile& media, DiskCache* cache) {
  return ask_once(media, {{"request", "subtitles"}, {"stream", media.subtitle_stream}}, cache)
      .fields.value("text", "");
}

void check_film(const MediaFile& film) {
  std::vector streams{film.picture_stream, film.sound_stream};
  std::erase(streams, -1);
  const DecoderMessage fault = ask_once(film, {{"request", "fault"}, {"streams", streams}});
  if (fault.fields.contains("seconds")) {
    throw AssetError(film.file, fmt::format("it is damaged near {}; {}",
                                            clock_time(fault.fields["seconds"]), copy_again));
  }
}

std::string write_web_copy(const MediaFile& media, const std::filesystem::path& output) {
  const glm::ivec2 size = media.size_within(1920);
  return ask_once(media, {{"request", "web copy"},
                          {"output", config::utf8(output)},
                          {"stream", media.picture_stream},
                          {"sound_stream", media.sound_stream},
                          {"width", size.x},
                          {"height", size.y}})
      .fields.value("extension", "");
}

std::string clock_time(double seconds) {
  const auto whole = static_cast<long>(seconds + 0.001);
  return whole < 3600 ? fmt::format("{}:{:02}", whole / 60, whole % 60)
                      : fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace vitrine::exhibits
