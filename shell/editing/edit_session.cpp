#include "shell/editing/edit_session.hpp"

#include "config/enclosure.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/assets/folder/file_names.hpp"
#include "exhibits/assets/zips/zip_contents.hpp"
#include "shell/editing/edits_in_hand.hpp"
#include "shell/process/terminal.hpp"
#include "shell/reload/live_exhibition.hpp"

namespace vitrine::shell {

EditSession::EditSession(Parts parts) : hand_(std::make_unique<EditsInHand>(std::move(parts))) {}

EditSession::~EditSession() {
  if (is_modified()) {
    tell("The edits were not saved; the editor will offer them again");
  }
}

exhibits::Venue& EditSession::venue() const {
  return hand_->parts().exhibition.venue();
}

void EditSession::forbid(std::string reason) {
  forbidden_ = std::move(reason);
  active_ = active_ && forbidden_.empty();
}

std::optional<std::string> EditSession::refusal() const {
  const exhibits::Exhibition& shown = venue().exhibition();
  if (!forbidden_.empty()) {
    return forbidden_;
  }
  if (!shown.reading.formulas.empty()) {
    return "a plot from the command line has no file to edit; write it as an [[exhibit]] in one";
  }
  if (std::error_code ignored; is_directory(shown.path, ignored) &&
                               config::path_of(venue().scene().place.file) == shown.path) {
    return std::nullopt;
  }
  if (exhibits::has_zip_name(shown.path) ||
      !config::enclosure_of(config::path_of(venue().scene().place.file)).empty()) {
    return "a pack cannot be edited; edit the folder that it was made from, or unzip it";
  }
  if (std::error_code ignored; is_directory(shown.path, ignored)) {
    return "this folder is an unzipped pack; open " + venue().scene().place.file + " instead";
  }
  if (exhibits::file_kind(shown.path) != exhibits::FileKind::none) {
    return "a single piece has no exhibition to edit; open its folder instead";
  }
  return std::nullopt;
}

void EditSession::start() {
  if (const std::optional<std::string> reason = refusal()) {
    throw exhibits::CommandError(*reason);
  }
  if (std::exchange(active_, true)) {
    return;
  }
  hand_->look_for_recovery();
  if (offers_recovery()) {
    tell(
        "An earlier run left unsaved edits; `edit recover` takes them up, and `edit forget` drops "
        "them");
  }
}

void EditSession::stop() {
  active_ = false;
}

bool EditSession::active() const {
  return active_;
}

EditsInHand& EditSession::ready() {
  if (!active_) {
    throw exhibits::CommandError(
        refusal().value_or("the editor is not open; open it with `edit start`"));
  }
  finish();
  hand_->catch_up();
  return *hand_;
}

void EditSession::as_one_step(const std::function<void()>& edits) {
  ready().as_one_step(edits);
}

void EditSession::in_background(const std::function<void()>& edit) {
  hand_->in_background(edit);
}

bool EditSession::is_busy() const {
  return hand_->is_busy();
}

void EditSession::advance() {
  hand_->advance();
}

void EditSession::finish() {
  hand_->finish();
}

bool EditSession::can_undo() const {
  return !hand_->history().done.empty();
}

bool EditSession::can_redo() const {
  return !hand_->history().undone.empty();
}

std::string EditSession::undo() {
  return ready().undo();
}

std::string EditSession::redo() {
  return ready().redo();
}

std::size_t EditSession::changes() const {
  return hand_->changes();
}

bool EditSession::is_modified() const {
  return hand_->is_modified();
}

std::vector<std::filesystem::path> EditSession::save() {
  finish();
  if (const std::optional<std::string> reason = is_modified() ? std::nullopt : refusal()) {
    throw exhibits::CommandError(*reason);
  }
  hand_->catch_up();
  return hand_->save();
}

std::vector<std::filesystem::path> EditSession::save_copy() {
  return hand_->save_copies();
}

void EditSession::discard() {
  finish();
  hand_->discard();
}

bool EditSession::offers_recovery() const {
  return hand_->offers_recovery();
}

void EditSession::recover() {
  ready().recover();
}

void EditSession::decline_recovery() {
  hand_->decline_recovery();
}

}  // namespace vitrine::shell
