#pragma once

#include <set>

#include "exhibits/base/async_job.hpp"
#include "exhibits/editing/edit_history.hpp"
#include "exhibits/editing/recovery_store.hpp"
#include "exhibits/reload/revision.hpp"
#include "shell/editing/edit_session.hpp"

namespace vitrine::shell {

/// The unsaved text of an exhibition and its history, kept in step with what is on show.
class EditsInHand {
 public:
  explicit EditsInHand(EditSession::Parts parts) : parts_(std::move(parts)) {}

  const EditSession::Parts& parts() const { return parts_; }
  std::size_t changes() const { return changes_; }
  bool is_modified() const { return files_.is_modified(); }
  const exhibits::EditHistory& history() const { return history_; }

  /// Shows files that have been saved since they were read, so that an edit starts from those.
  void catch_up();
  /// Lets `change` alter the text, and shows the result as one step.
  void make(const std::string& name, const std::function<void(exhibits::Edit&)>& change);
  /// Within `edit`, `make` leaves its work to a job, so its `change` must own what it uses. Until
  /// that is on show, nothing may change the venue's scene or reading.
  void in_background(const std::function<void()>& edit);
  bool is_busy() const { return making_ || made_; }
  void advance();
  void finish();
  /// The file of the present scene, as it is in hand.
  const config::TomlDocument& document();
  void as_one_step(const std::function<void()>& edits);
  std::string undo();
  std::string redo();

  std::vector<std::filesystem::path> save();
  std::vector<std::filesystem::path> save_copies() const { return files_.save_copies(); }
  void discard();

  /// Call it when editing starts.
  void look_for_recovery();
  bool offers_recovery() const { return offer_.has_value(); }
  void recover();
  void decline_recovery();

 private:
  /// An edit that is not yet on show.
  struct Made {
    exhibits::EditedFiles files;
    exhibits::EditStep step;
    exhibits::Revision revision;  // has no exhibition if the step is empty
  };

  // These two run on any thread.
  Made work_out(exhibits::EditedFiles files, const std::string& name,
                const std::function<void(exhibits::Edit&)>& change) const;
  exhibits::Revision read(const exhibits::EditedFiles& files,
                          exhibits::Edit::Touched touched) const;

  void take_up(Made made);
  void put_on_show(exhibits::EditedFiles files, exhibits::Revision revision);
  exhibits::Drafts bytes_in_hand() const;
  exhibits::Drafts bytes_before(const exhibits::Drafts& earlier) const;
  /// Shows those files, and makes them the ones in hand. If it throws, nothing has changed.
  void show(exhibits::EditedFiles files, exhibits::Edit::Touched touched);
  void show_with(const exhibits::Drafts& drafts, const exhibits::Edit::Touched& touched);
  void show_the_disk(const exhibits::Edit::Touched& touched);
  void record(exhibits::EditStep step);
  void keep_for_recovery();
  config::Diagnostics untold(const config::Diagnostics& all);

  EditSession::Parts parts_;
  exhibits::EditedFiles files_;
  exhibits::EditHistory history_;
  std::size_t changes_ = 0;
  std::optional<exhibits::RecoveryStore> recovery_;
  std::optional<exhibits::RecoveryStore::Offer> offer_;
  std::set<std::string> told_;  // the warnings that the terminal has had
  std::optional<config::TomlDocument> document_;
  bool in_background_ = false;
  std::optional<Made> made_;  // while the venue prepares it
  std::optional<exhibits::AsyncJob<Made>> making_;
};

}  // namespace vitrine::shell
