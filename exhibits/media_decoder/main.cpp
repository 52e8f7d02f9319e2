// vitrine-media, the program that holds FFmpeg. exhibits/media/ makes its requests.
#include <chrono>
#include <cstring>

#include "config/platform/paths.hpp"
#include "exhibits/decoding/serving.hpp"
#include "exhibits/media_decoder/probing.hpp"
#include "exhibits/media_decoder/sample_reader.hpp"
#include "exhibits/media_decoder/web_copy.hpp"

namespace vitrine::media {
namespace {

using exhibits::DecoderMessage;
using nlohmann::json;

std::filesystem::path path_at(const json& fields, const char* key = "file") {
  return config::path_of(fields.at(key).get<std::string>());
}

glm::ivec2 size_in(const json& fields) {
  return {fields.at("width").get<int>(), fields.at("height").get<int>()};
}

Progress heartbeat() {
  return [latest = std::chrono::steady_clock::now()]() mutable {
    if (const auto now = std::chrono::steady_clock::now(); now - latest > std::chrono::seconds(1)) {
      latest = now;
      exhibits::send_early_reply({{{"working", true}}});
    }
  };
}

/// It keeps open the film and the sound that it was last asked for.
class Service {
 public:
  DecoderMessage answer(const json& fields) {
    const std::string request = fields.at("request");
    if (request == "frame") {
      return frame(fields);
    }
    if (request == "samples") {
      return samples(fields);
    }
    const std::filesystem::path file = path_at(fields);
    if (request == "probe") {
      return {probe(file)};
    }
    if (request == "subtitles") {
      return {{{"text", extract_subtitles(file, fields.at("stream"), heartbeat())}}};
    }
    const double duration = fields.at("duration");
    if (request == "fault") {
      for (const int stream : fields.at("streams")) {
        Track track(file, stream);
        if (const std::optional<double> seconds = first_fault(track, duration, heartbeat())) {
          return {{{"seconds", *seconds}}};
        }
      }
      return {};
    }
    if (request == "loudness") {
      const Loudness loudness = measure_loudness(file, fields.at("stream"), fields.at("rate"),
                                                 duration, fields.at("parts"), heartbeat());
      return {{{"levels", loudness.levels}, {"seconds", loudness.seconds}}};
    }
    if (request == "web copy") {
      const WebCopy wanted{file, fields.at("stream"), fields.at("sound_stream"), size_in(fields),
                           duration};
      return {{{"extension", write_web_copy(wanted, path_at(fields, "output"), heartbeat())}}};
    }
    throw std::runtime_error("vitrine-media is of another version; install Vitrine again");
  }

 private:
  /// Without "seconds", it chooses a poster.
  DecoderMessage frame(const json& fields) {
    if (const json& source = fields.at("source"); source != film_source_) {
      film_source_ = nullptr;
      film_.emplace(path_at(source), source.at("stream"));
      converter_.emplace(film_->track().stream(), size_in(source));
      film_source_ = source;
    }
    const auto [picture, from, to] =
        film_->at(fields.contains("seconds") ? fields["seconds"].get<double>()
                                             : poster_seconds(*film_, fields.at("duration")));
    return {{{"from", from}, {"to", to}}, converter_->convert(picture)};
  }

  DecoderMessage samples(const json& fields) {
    if (const json& source = fields.at("source"); source != sound_source_) {
      sound_source_ = nullptr;
      const json& duration = source.at("duration");
      sound_.emplace(path_at(source), source.at("stream"), source.at("rate"), source.at("channels"),
                     duration.is_null() ? std::nullopt : std::optional(duration.get<double>()));
      sound_source_ = source;
    }
    if (fields.contains("from")) {
      sound_->seek(fields["from"]);
    }
    const std::vector<std::int16_t> read = sound_->read(fields.at("count"));
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(read.data());
    return {.bytes = {bytes, bytes + read.size() * sizeof read[0]}};
  }

  json film_source_;
  std::optional<FrameFinder> film_;
  std::optional<FrameConverter> converter_;
  json sound_source_;
  std::optional<SampleReader> sound_;
};

}  // namespace
}  // namespace vitrine::media

int main() {
  constexpr std::size_t memory_bytes = std::size_t{4} << 30U;  // for 8K, on many cores
  av_log_set_level(AV_LOG_QUIET);
  vitrine::media::Service service;
  return vitrine::exhibits::serve_requests(
      memory_bytes, [&](const auto& request) { return service.answer(request.fields); });
}
