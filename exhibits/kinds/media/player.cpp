#include "exhibits/kinds/media/player.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "exhibits/base/change.hpp"
#include "exhibits/base/state_reader.hpp"
#include "exhibits/scene/description.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/scene/publication.hpp"
#include "exhibits/widgets/plate.hpp"

namespace vitrine::exhibits {
namespace {

Playhead::Track track_of(const PlayerSpec& spec) {
  const bool sounds = spec.media.content && spec.media.content->sound_stream >= 0;
  return {sounds ? spec.basics.file : std::filesystem::path(),
          sounds ? spec.media.content->sound_stream : 0, spec.duration(), spec.loops};
}

}  // namespace

Player::Player(Site& site, const PlayerSpec& spec, const HungPiece& hung)
    : site_(site),
      spec_(spec),
      screen_(hung.spawn(site)),
      controls_room_(hung.controls()),
      playhead_(track_of(spec), spec.autoplay),
      subtitles_(spec.subtitles),
      subtitles_text_(spec.subtitles) {
  site.tree[screen_].parts = {plate({}, spec.size, 0, palette_of(Theme::dark).ground)};
  if (!spec.media.content) {
    give_up(spec.media.cause, spec.media.message);
  } else if (spec.embeds_subtitles()) {
    site.load(
        [basics = spec.basics, media = *spec.media.content, store = site.store] {
          return attempt(basics, [&] { return embedded_subtitles(media, &store->disk()); });
        },
        [this](const Attempt<std::string>& text) {
          report_on_file(spec_.basics, config::Severity::warning, text.message, site_.diagnostics);
          subtitles_text_ = text.content.value_or("");
          subtitles_ = Transcript(subtitles_text_);
        });
  }
}

void Player::give_up(const std::string& cause, const std::string& message) {
  if (std::exchange(placeholder_, true)) {
    return;
  }
  report_on_file(spec_.basics, config::Severity::warning, message, site_.diagnostics);
  hide_controls();
  site_.tree[screen_].touch = Touch::inherit;
  site_.tree.spawn(
      screen_,
      {.transform = moved_to({0, 0, 0.002F}),
       .parts = placeholder_card(site_.typesetter, spec_.basics, cause, spec_.size * 0.85F).parts});
}

void Player::inspect(nlohmann::json& reply) const {
  const glm::vec3 half(spec_.size / 2.0F, 0);
  report_piece(reply, render::transformed({-half, half}, site_.tree.world_from(screen_)), 2);
  reply["placeholder"] = placeholder_;
  reply["seconds"] = spec_.duration();
  reply["position"] = reply["params"]["position"] = playhead_.seconds();
  reply["playing"] = is_active() && playhead_.running();
  const std::string words =
      is_active() ? subtitles_.phrase_at(playhead_.seconds(), spec_.duration()) : "";
  reply["subtitle"] = words.empty() ? nlohmann::json() : nlohmann::json(words);
  reply["controls"] = nlohmann::json::object();
  if (controls_) {
    const auto point = [](const glm::vec3& at) { return nlohmann::json{at.x, at.y, at.z}; };
    reply["controls"] = {{"play", point(site_.tree.world_from(controls_->play.id())[3])},
                         {"start", point(controls_->seek_bar.knob_position(0))},
                         {"end", point(controls_->seek_bar.knob_position(spec_.duration()))}};
  }
}

void Player::describe(Description& description) const {
  if (placeholder_) {
    return;
  }
  const std::string length = clock_time(std::max(std::round(spec_.duration()), 1.0));
  const Prompts& prompts = spec_.basics.prompts;
  description.notes.push_back(
      {{spec_.media.content->picture_stream >= 0 ? prompts("Film, {length}", length)
                                                 : prompts("Recording, {length}", length)}});
  description.transcript = Transcript::as_prose(subtitles_text_);
}

void Player::update(const Moment& moment) {
  if (is_active()) {
    playhead_.advance(moment.seconds);
    show_controls(moment.text_scale);
  }
  show(moment.seconds > 0);
}

void Player::show_controls(float text_scale) {
  if (!board_ || board_->text_scale() != text_scale) {
    hide_controls();
    board_.emplace(site_, spec_.controls(), controls_room_, text_scale);
    controls_.emplace(*board_, spec_.basics.prompts, spec_.duration());
  }
  const bool will_run = playhead_.playing() && !playhead_.held() && !playhead_.ended();
  controls_->show(will_run, playhead_.seconds());
  board_->show_subtitle(subtitles_.phrase_at(playhead_.seconds(), spec_.duration()));
}

void Player::hide_controls() {
  controls_.reset();
  board_.reset();
  playhead_.set_scrubbing(false);
}

void Player::publish(Publication& publication) const {
  if (placeholder_ || !spec_.media.content) {
    return;
  }
  publication.media = &*spec_.media.content;
  publication.subtitles = subtitles_text_;
  publication.entry["loops"] = spec_.loops;
  if (publication.media->picture_stream >= 0) {
    publication.flat = {screen_, spec_.size, publication.media->size};
  }
}

void Player::on_focus(bool focused) {
  focused_ = focused;
  site_.tree[screen_].touch = is_active() ? Touch::button : Touch::inherit;
  playhead_.begin_showing();
  if (!focused) {
    hide_controls();
    // A visitor who comes back goes on from the same place, or from the start once it is over.
    apply_change({site_.id,
                  {{"playing", spec_.autoplay},
                   {"params", {{"position", playhead_.ended() ? 0 : playhead_.seconds()}}}}});
  }
}

std::optional<Request> Player::on_pointer(const pointers::PointerEvent& event) {
  if (!controls_) {
    return std::nullopt;
  }
  if (controls_->play.clicked(event) ||
      (event.action == pointers::PointerAction::click && event.target() == screen_.packed())) {
    play_or_pause();
  }
  if (const std::optional<double> seconds = controls_->seek_bar.dragged(event)) {
    seek(*seconds);
  }
  playhead_.set_scrubbing(controls_->seek_bar.gripped());
  return std::nullopt;
}

void Player::on_media_key(MediaKey key) {
  constexpr double skip = 10;
  if (key == MediaKey::play) {
    play_or_pause();
  } else {
    seek(playhead_.seconds() + (key == MediaKey::forward ? skip : -skip));
  }
}

void Player::seek(double seconds) {
  apply_change(param_change(site_.id, "position", std::clamp(seconds, 0.0, spec_.duration())));
}

void Player::play_or_pause() {
  const bool play = !playhead_.running();
  if (playhead_.ended()) {
    seek(0);
  }
  if (playhead_.held()) {
    playhead_.interrupt();
  }
  apply_change({site_.id, {{"playing", play}}});
}

ExhibitState Player::visitor_state(StateTime when) const {
  const bool opening = when == StateTime::opening;
  return {{"params", {{"position", opening ? 0 : playhead_.seconds()}}},
          {"playing", opening ? spec_.autoplay : playhead_.playing()}};
}

void Player::apply_change(const ExhibitChange& change) {
  const StateReader values(change);
  values.allow_only({"params", "playing"});
  values["params"].allow_only({"position"});
  const double position = values["params"]["position"].number_or(
      change.from_start ? 0 : playhead_.seconds(), 0, spec_.duration());
  playhead_.set_playing(
      values["playing"].boolean_or(change.from_start ? spec_.autoplay : playhead_.playing()));
  playhead_.seek(position);
}

}  // namespace vitrine::exhibits
