// How a visit takes in a saved state, or a new reading of its files.
#include <algorithm>
#include <iterator>

#include <fmt/core.h>

#include "exhibits/editing/edit.hpp"
#include "shell/together/shared_visit.hpp"
#include "shell/visit/visit.hpp"

namespace vitrine::shell {

VisitState Visit::state() const {
  const exhibits::Venue& shown = exhibition_.venue();
  return {shown.exhibition().language.tag, shown.scene().id, visitor_.view_state(),
          guide_.tour_state(), shown.exhibit_states()};
}

std::vector<std::string> Visit::restore(const VisitState& state) {
  std::vector<std::string> misfits;
  const auto note = [&misfits](const std::vector<std::string>& more) {
    misfits.insert(misfits.end(), more.begin(), more.end());
  };

  edits_.finish();
  break_off();
  guide_.stop();
  bar_.close_sheet();
  reader_.reset();
  if (state.language != venue().exhibition().language.tag) {
    if (const auto problem = venue().exhibition().language_problem(state.language)) {
      note({*problem});
    } else {
      adopt(exhibition_.read(state.language));
    }
  }
  if (venue().exhibition().find_scene(state.scene) == nullptr) {
    note({fmt::format("there is no scene \"{}\", so all that was in it is passed over",
                      state.scene)});
    return misfits;
  }
  if (!state.view || state.scene != venue().scene().id) {
    visitor_.enter(state.scene);
  }
  if (state.view) {
    narrator_.hush(venue());
    note(visitor_.restore(*state.view));
  }
  if (const auto problem = state.tour ? guide_.restore(*state.tour) : std::nullopt) {
    note({*problem});
  }
  note(venue().restore(state.exhibits));
  return misfits;
}

void Visit::reload(const Wait& wait) {
  read_or_throw(std::nullopt, wait);
}

void Visit::reload_if_saved() {
  if (exhibition_.was_saved()) {
    finish_loading();  // or what counts as on show would depend on the machine's speed
    adopt(exhibition_.read());
    refresh();
  }
}

void Visit::switch_language(std::string_view tag, const Wait& wait) {
  if (const std::optional<std::string> problem = venue().exhibition().language_problem(tag)) {
    throw exhibits::CommandError(*problem);
  }
  read_or_throw(std::string(tag), wait);
}

void Visit::ask_for_language(const std::string& tag) {
  if (std::optional<exhibits::Revision> revision = exhibition_.ask_for_language(tag)) {
    adopt(std::move(*revision));
  }
}

void Visit::read_or_throw(const std::optional<std::string>& language, const Wait& wait) {
  edits_.finish();
  reading_failure_.clear();
  if (!wait || !exhibition_.prepares_in_background()) {
    adopt(exhibition_.read(language));
  } else {
    language ? ask_for_language(*language) : exhibition_.ask_to_read();
    wait();
  }
  const std::string failure = reading_failure_;
  refresh();
  if (!failure.empty()) {
    throw exhibits::CommandError(failure);
  }
}

bool Visit::is_changing() const {
  return edits_.is_busy() || exhibition_.is_reading() || visitor_.awaits_scene();
}

void Visit::take_changes() {
  if (edits_.is_busy()) {
    return;  // its job reads what is on show
  }
  if (std::optional<exhibits::Revision> revision = exhibition_.take_watched()) {
    adopt(std::move(*revision));
  }
  visitor_.follow_awaited_scene();
}

void Visit::adopt(exhibits::Revision revision) {
  reading_failure_ =
      revision.diagnostics.has_errors() ? exhibits::first_error_of(revision.diagnostics) : "";
  editor_.let_go_of_scene();
  if (!is_kiosk()) {
    problem_sign_.show(revision.diagnostics);
  }
  const std::optional<LiveExhibition::Outcome> outcome = exhibition_.adopt(std::move(revision));
  if (!outcome) {
    return;
  }
  pointing_.let_go_of_scene();
  const bool sound_changed = std::ranges::count(outcome->renarrated, narration().value_or("")) > 0;
  if (!outcome->scene_stays || (sound_changed && !narrator_.guided_position())) {
    narrator_.reset();
  }
  if (outcome->scene_stays) {
    visitor_.refit();
  } else {
    visitor_.open_scene();
    bar_.close_sheet();
  }
  if (shared_ && !edits_.is_modified()) {  // the others get only what is saved
    shared_->revised(!outcome->translated);
  }
  guide_.revise(outcome->translated);
  bar_.revise();
  reader_.revise();
}

}  // namespace vitrine::shell
