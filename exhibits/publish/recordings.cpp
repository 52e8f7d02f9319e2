#include "exhibits/publish/recordings.hpp"

#include <cmath>

#include <fmt/format.h>

#include "config/replacing.hpp"
#include "exhibits/assets/asset_error.hpp"
#include "exhibits/signs/transcript.hpp"

namespace vitrine::exhibits {
namespace {

constexpr int recording_version = 1;

std::string cue_time(double seconds) {
  const long all = std::lround(seconds * 1000);
  return fmt::format("{:02}:{:02}:{:02}.{:03}", all / 3'600'000, all / 60'000 % 60, all / 1000 % 60,
                     all % 1000);
}

// An empty line would end the cue.
std::string cue_text(std::string_view words) {
  return config::with_replaced(
      words, {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\n", " "}, {"\r", " "}});
}

std::string web_vtt(const std::vector<Cue>& cues) {
  std::string text = "WEBVTT\n";
  for (const Cue& cue : cues) {
    text +=
        fmt::format("\n{} --> {}\n{}\n", cue_time(cue.from), cue_time(cue.to), cue_text(cue.words));
  }
  return text;
}

template <typename Add>
nlohmann::json unless_unreadable(const Publishing& publishing, const Add& add) {
  try {
    return add();
  } catch (const AssetError& error) {
    publishing.warn(fmt::format("warning: {}; the site does not play it", error.what()));
    return nlohmann::json::object();
  }
}

}  // namespace

nlohmann::json recording_entry(const Publishing& publishing, const MediaFile& media,
                               std::string_view subtitles) {
  publishing.carry_on();
  return unless_unreadable(publishing, [&] {
    const Digest content = publishing.cache.content_of(media.file);
    const std::string name = publishing.folder.add_written(
        content_name(fmt::format("{} {} {} {} {}", recording_version, content[0], content[1],
                                 media.picture_stream, media.sound_stream)),
        [&](const std::filesystem::path& draft) { return write_web_copy(media, draft); });
    nlohmann::json entry{{"file", site_address(name)}, {"seconds", media.seconds}};
    if (const std::vector<Cue> cues = Transcript(subtitles).cues(media.seconds); !cues.empty()) {
      entry["subtitles"] = site_address(publishing.folder.add(web_vtt(cues), "vtt"));
    }
    return entry;
  });
}

nlohmann::json recording_entry(const Publishing& publishing, const NarrationSpec& narration) {
  return unless_unreadable(publishing, [&] {
    Decoder decoder(media_decoder);
    MediaFile media = probe_media(decoder, narration.audio, {}, &publishing.cache);
    media.picture_stream = -1;
    return recording_entry(publishing, media, narration.transcript);
  });
}

}  // namespace vitrine::exhibits
