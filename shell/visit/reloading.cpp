// How a visit takes in a new reading of its files.

#include <algorithm>

#include "config/names.hpp"
#include "shell/process/terminal.hpp"
#include "shell/reload/rescue.hpp"
#include "shell/visit/visit.hpp"

namespace vitrine::shell {
namespace {

std::filesystem::path sound_of(const exhibits::Venue& venue, const std::optional<std::string>& id) {
  const auto& all = venue.narrations();
  const auto found = std::ranges::find(all, id.value_or(""), &exhibits::Narration::exhibit);
  return found == all.end() ? std::filesystem::path() : found->audio;
}

exhibits::FileState state_among(const exhibits::FileStates& files,
                                const std::filesystem::path& file) {
  const auto found = files.find(file);
  return found == files.end() ? exhibits::FileState() : found->second;
}

}  // namespace

void Visit::reload() {
  adopt_or_throw(reloader_.read(venue_));
}

void Visit::switch_language(std::string_view tag) {
  if (const std::optional<std::string> problem = venue_.exhibition().language_problem(tag)) {
    throw exhibits::CommandError(*problem);
  }
  adopt_or_throw(reloader_.read(venue_, std::string(tag)));
}

void Visit::ask_for_language(const std::string& tag) {
  if (watches_files_) {
    reloader_.ask_for(tag);
  } else {
    adopt(reloader_.read(venue_, tag));
  }
}

void Visit::adopt_or_throw(exhibits::Revision revision) {
  const auto& all = revision.diagnostics.all();
  const auto error = std::ranges::find(all, config::Severity::error, &config::Diagnostic::severity);
  const std::string failure = error == all.end() ? "" : config::to_string(*error);
  adopt(std::move(revision));
  refresh();
  if (!failure.empty()) {
    throw exhibits::CommandError(failure);
  }
}

void Visit::reload_if_saved() {
  if (reloader_.was_saved()) {
    finish_loading();  // or what counts as on show would depend on the machine's speed
    adopt(reloader_.read(venue_));
    refresh();
  }
}

void Visit::follow_saves() {
  if (watches_files_) {
    if (std::optional<exhibits::Revision> revision = reloader_.take_watched(venue_)) {
      adopt(std::move(*revision));
    }
  }
  if (!mode_->gliding() && std::exchange(may_be_walled_in_, false) && on_foot()) {
    if (const auto spot = rescue_spot(venue_.area(), mode_->body()->feet, settings_)) {
      camera::Pose pose = mode_->pose();
      pose.position = camera::at_height(*spot, settings_[config::Setting::sv_eye_height]);
      place(pose);
    }
  }
}

void Visit::adopt(exhibits::Revision revision) {
  if (!revision.diagnostics.all().empty()) {
    tell(config::trimmed(revision.diagnostics.report()));
  }
  if (!is_kiosk()) {
    problem_sign_.show(revision.diagnostics);
  }
  if (!revision.exhibition) {
    tell("Not reloaded: the last good exhibition stays up");
    return;
  }
  const std::filesystem::path sound = sound_of(venue_, narration());
  const bool translated = revision.exhibition->language != venue_.exhibition().language;
  const bool stays = venue_.revise(std::move(*revision.exhibition));
  if (!translated) {
    tell("Reloaded " + venue_.exhibition().path.string());
  }
  const exhibits::FileStates before = std::exchange(shown_files_, std::move(revision.files));
  loading_ = {};
  let_go_of_scene();
  const bool sound_changed = sound != sound_of(venue_, narration()) ||
                             state_among(before, sound) != state_among(shown_files_, sound);
  if (!stays || (sound_changed && !narrator_.guided_position())) {
    narrator_.reset();
  }
  stays ? refit_visitor() : open_scene();
  guide_.revise(translated);
  bar_.revise();
}

void Visit::refit_visitor() {
  settings_.adopt_exhibition(venue_.scene().settings);
  mode_->refit(venue_.opening());
  if (venue_.scene().remember != pose_store_.has_value()) {
    open_pose_store();
  }
  if (venue_.focus()) {
    focus_target_ = venue_.glide_to(*venue_.focus()).viewpoint.target;
  } else {
    clear_focus();
  }
  // A glide that is under way was routed through the old room.
  if (mode_->gliding() && latest_glide_) {
    glide(venue_.focus() ? venue_.glide_to(*venue_.focus())
                         : exhibits::GlideRequest{.viewpoint = latest_glide_->viewpoint,
                                                  .raised_eye = latest_glide_->raised_eye});
  }
  may_be_walled_in_ = true;
}

}  // namespace vitrine::shell
