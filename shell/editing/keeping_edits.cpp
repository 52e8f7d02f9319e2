// How the edits in hand are saved, dropped, and found again after a crash.
#include <fmt/format.h>

#include "config/platform/paths.hpp"
#include "shell/editing/edits_in_hand.hpp"
#include "shell/process/terminal.hpp"
#include "shell/reload/live_exhibition.hpp"

namespace vitrine::shell {

std::vector<std::filesystem::path> EditsInHand::save() {
  const exhibits::Exhibition& shown = parts_.exhibition.venue().exhibition();
  if (const std::filesystem::path top = exhibits::top_file_of(shown);
      shown.path != top || shown.reading.drafts.contains(top)) {
    files_.bytes_of(top, shown);  // which a bare or empty folder gains
  }
  std::vector<std::filesystem::path> written = files_.save();
  if (!written.empty()) {
    show_the_disk({});
  }
  return written;
}

void EditsInHand::discard() {
  if (!is_modified()) {
    return;
  }
  exhibits::Drafts unedited;
  for (const auto& [path, file] : files_.all()) {
    unedited[path] = file.unedited;
  }
  // After another program's change it cannot be undone, since saving would then undo that too.
  if (files_.are_current(parts_.exhibition.venue().exhibition())) {
    record({"discard", bytes_in_hand(), unedited, {.all = true}});
    files_.take(unedited);
  } else {
    files_ = {};
    history_ = {};
  }
  show_the_disk({.all = true});
}

// This cannot fail. If the files are broken, it ends as a reload of them does.
void EditsInHand::show_the_disk(const exhibits::Edit::Touched& touched) {
  try {
    show(files_, touched);
  } catch (const exhibits::CommandError&) {
    exhibits::Revision as_it_is{parts_.exhibition.venue().exhibition()};
    as_it_is.exhibition->reading.drafts.clear();
    as_it_is.is_edit = true;
    ++changes_;
    keep_for_recovery();
    parts_.show(std::move(as_it_is));
    parts_.show(parts_.exhibition.read());
  }
}

void EditsInHand::keep_for_recovery() {
  const std::error_code error = recovery_ ? recovery_->keep(files_) : std::error_code();
  if (error && told_.insert(error.message()).second) {
    tell(
        fmt::format("{}: warning: the edits cannot be kept here ({}), so a crash would lose them; "
                    "save them soon",
                    config::utf8(parts_.recovery_folder), error.message()));
  }
}

void EditsInHand::look_for_recovery() {
  if (!recovery_) {
    recovery_.emplace(parts_.recovery_folder, parts_.exhibition.venue().exhibition());
  }
  offer_ = recovery_->find_offer();
}

void EditsInHand::recover() {
  if (!offer_) {
    throw exhibits::CommandError("no earlier run has left edits of this exhibition");
  }
  if (is_modified()) {
    throw exhibits::CommandError("there are newer edits in hand; save or discard them first");
  }
  show(offer_->files, {.all = true});
  history_ = {};
  record({"recover", bytes_before({}), bytes_in_hand(), {.all = true}});
  if (!recovery_->keep(files_)) {
    exhibits::RecoveryStore::forget(*offer_);
  }
  offer_.reset();
}

void EditsInHand::decline_recovery() {
  if (offer_) {
    exhibits::RecoveryStore::forget(*offer_);
    offer_.reset();
  }
}

}  // namespace vitrine::shell
