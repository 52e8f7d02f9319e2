#include "shell/reload/live_exhibition.hpp"

#include <algorithm>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/exhibition/overwriting.hpp"
#include "shell/process/terminal.hpp"

namespace vitrine::shell {
namespace {

exhibits::FileState state_among(const exhibits::FileStates& files,
                                const std::filesystem::path& file) {
  const auto found = files.find(file);
  return found == files.end() ? exhibits::FileState() : found->second;
}

}  // namespace

LiveExhibition::LiveExhibition(exhibits::Exhibition exhibition, const std::filesystem::path& path,
                               const exhibits::Typesetter& typesetter,
                               const exhibits::VenueOptions& options, bool watched)
    : watched_(watched),
      reloader_(exhibition, path, typesetter),
      venue_(std::move(exhibition), typesetter, {}, options) {}

bool LiveExhibition::loaded() const {
  const exhibits::Progress progress = venue_.progress();
  return progress.loaded == progress.total;
}

void LiveExhibition::refuse_to_overwrite(const std::filesystem::path& output) {
  exhibits::refuse_to_overwrite(venue_.exhibition(), output);
  exhibits::refuse_to_overwrite(reloader_.files_read(), output);
}

bool LiveExhibition::prepare(std::string_view scene) {
  return !in_background_ || (!coming_ && venue_.prepare(scene));  // a new reading goes first
}

bool LiveExhibition::prepare(exhibits::Revision& revision) {
  if (!in_background_ || !revision.exhibition) {
    return true;
  }
  if (!revision.in_venue) {
    revision.in_venue = std::make_shared<exhibits::Exhibition>(*revision.exhibition);
  }
  return venue_.prepare_revision(revision.in_venue);
}

void LiveExhibition::enter(std::string_view scene) {
  const LoadingReport fresh;
  venue_.enter(scene);
  loading_ = fresh;
}

void LiveExhibition::update(const exhibits::Moment& moment) {
  venue_.update(moment);
  loading_.update(venue_);
}

exhibits::Revision LiveExhibition::read(const std::optional<std::string>& language) {
  coming_.reset();  // it is older
  return reloader_.read(venue_, language);
}

std::optional<exhibits::Revision> LiveExhibition::ask_for_language(const std::string& tag) {
  if (!watched_) {
    return read(tag);
  }
  reloader_.ask_for(tag);
  return std::nullopt;
}

std::optional<exhibits::Revision> LiveExhibition::take_watched() {
  if (watched_ && !coming_) {
    coming_ = reloader_.take_watched(venue_);
  }
  return coming_ && prepare(*coming_) ? std::exchange(coming_, std::nullopt) : std::nullopt;
}

std::optional<LiveExhibition::Outcome> LiveExhibition::adopt(exhibits::Revision revision) {
  if (!revision.diagnostics.all().empty()) {
    tell(config::trimmed(revision.diagnostics.report()));
  }
  if (!revision.exhibition) {
    tell("Not reloaded: the last good exhibition stays up");
    return std::nullopt;
  }
  const std::vector<exhibits::Narration> narrations = venue_.narrations();
  if (revision.is_edit) {
    coming_.reset();
    reloader_.go_on_from(*revision.exhibition);
  }
  Outcome outcome{.translated = revision.exhibition->language != venue_.exhibition().language};
  outcome.scene_stays = revision.in_venue ? venue_.take_revision(revision.in_venue)
                                          : venue_.revise(std::move(*revision.exhibition));
  if (!outcome.translated && !revision.is_edit) {
    tell("Reloaded " + config::utf8(venue_.exhibition().path));
  }
  const exhibits::FileStates before = std::exchange(shown_files_, std::move(revision.files));
  for (const exhibits::Narration& old : narrations) {
    const auto now =
        std::ranges::find(venue_.narrations(), old.exhibit, &exhibits::Narration::exhibit);
    if (now == venue_.narrations().end() || now->audio != old.audio ||
        state_among(before, old.audio) != state_among(shown_files_, old.audio)) {
      outcome.renarrated.push_back(old.exhibit);
    }
  }
  loading_ = {};
  return outcome;
}

}  // namespace vitrine::shell
