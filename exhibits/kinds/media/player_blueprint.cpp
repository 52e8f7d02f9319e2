#include "exhibits/kinds/media/player_blueprint.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "exhibits/assets/folder/subtitle_files.hpp"
#include "exhibits/decoding/decoder_set.hpp"
#include "exhibits/reading/exhibit_keys.hpp"
#include "exhibits/signs/transcript.hpp"
#include "exhibits/text/glyph_check.hpp"

namespace vitrine::exhibits {
namespace {

void read_subtitles_of(const config::Table& table, PlayerSpec& spec) {
  const config::Value key = table["subtitles"];
  NamedFile file = find_named_file(key, config::Severity::warning);
  if (!key && !spec.basics.file.empty()) {
    file.path = subtitles_beside(spec.basics.file, spec.basics.language).value_or(file.path);
    file.place = {config::utf8(file.path)};
  }
  if (file.path.empty() || !file.problem.empty()) {
    return;
  }
  spec.subtitles = read_text_beside(file, config::Severity::warning, table.diagnostics());
  spec.subtitles_place = {config::utf8(file.path)};
  if (!spec.subtitles.empty() && read_subtitles(spec.subtitles).cues.empty()) {
    table.diagnostics().warning(
        spec.subtitles_place,
        "it has no words with times, so it is not shown; save it as WebVTT or SubRip");
    spec.subtitles.clear();
  }
}

}  // namespace

PlayerSpec read_player(const config::Table& table, Basics& basics, void (*accept)(MediaFile&)) {
  basics.frame = {Moulding::black};  // a screen looks wrong in the house's oak or gilt
  read_hanging(table, basics);
  const auto probe = [&] {
    const std::shared_ptr<DecoderSet> shared = basics.decoders.lock();
    Decoder own(media_decoder);
    MediaFile media = probe_media(shared ? (*shared)[media_decoder] : own, basics.file,
                                  basics.language, basics.cache.get());
    accept(media);
    require_whole(media);
    return media;
  };
  PlayerSpec spec{.basics = basics,
                  .media = attempt(basics, probe),
                  .loops = table["loop"].boolean().value_or(false),
                  .autoplay = table["autoplay"].boolean().value_or(true)};
  read_subtitles_of(table, spec);
  return spec;
}

HungPiece PlayerBlueprint::hung(const Surroundings& surroundings) const {
  return {spec_.basics, spec_.size, surroundings.surround, spec_.controls().size()};
}

Space PlayerBlueprint::space(const Surroundings& surroundings) const {
  return hung(surroundings).space();
}

ExhibitState PlayerBlueprint::state_after_step(const config::Table& step,
                                               const ExhibitState& before) const {
  const double last = spec_.media.content ? spec_.duration() : longest_media_seconds;
  const std::optional<double> position = step["position"].number({0, last});
  return position ? ExhibitState{{"params", {{"position", std::min(*position, spec_.duration())}}}}
                  : before;
}

std::size_t PlayerBlueprint::check(const Surroundings& surroundings,
                                   config::Diagnostics& diagnostics) const {
  const Basics& basics = spec_.basics;
  hung(surroundings).check(surroundings.typesetter, diagnostics);
  report_on_file(basics, config::Severity::error, spec_.media.message, diagnostics);
  if (!spec_.media.content) {
    return 0;
  }
  std::string words = spec_.subtitles;
  const auto content = attempt(basics, [&] {
    words = spec_.embeds_subtitles() ? embedded_subtitles(*spec_.media.content, nullptr) : words;
    return check_content(*spec_.media.content, diagnostics);
  });
  report_on_file(basics, config::Severity::error, content.message, diagnostics);

  const config::SourcePlace& place = spec_.subtitles.empty() ? basics.place : spec_.subtitles_place;
  const Subtitles subtitles = read_subtitles(words);
  for (const std::string& problem : subtitles.problems) {
    diagnostics.warning(place, problem);
  }
  if (const auto late = std::ranges::count_if(
          subtitles.cues, [&](const Cue& cue) { return cue.from >= spec_.duration(); })) {
    diagnostics.warning(
        place, fmt::format("{} of the subtitles start after the end, at {}, and are never shown; "
                           "check that they are for this file",
                           late, clock_time(spec_.duration())));
  }
  check_glyphs(surroundings.typesetter, words, place, diagnostics);
  return content.content.value_or(0);
}

}  // namespace vitrine::exhibits
