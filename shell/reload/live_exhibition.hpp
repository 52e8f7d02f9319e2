#pragma once

#include "shell/reload/loading_report.hpp"
#include "shell/reload/reloader.hpp"

namespace vitrine::shell {

/// What all who visit share: the venue in its present scene and language, kept in step with its
/// files. It needs no visitor.
class LiveExhibition {
 public:
  /// What a new reading has done.
  struct Outcome {
    bool scene_stays = true;  // or else the first was entered
    bool translated = false;
    std::vector<std::string> renarrated;  // the exhibits whose sound has changed or gone
  };

  /// `typesetter` must outlive it. Unless it is `watched`, it reads its files only when asked.
  LiveExhibition(exhibits::Exhibition exhibition, const std::filesystem::path& path,
                 const exhibits::Typesetter& typesetter, const exhibits::VenueOptions& options,
                 bool watched);

  exhibits::Venue& venue() { return venue_; }
  const exhibits::Venue& venue() const { return venue_; }
  bool loaded() const;
  /// As the user gave it, so perhaps a folder.
  const std::filesystem::path& path() const { return reloader_.path(); }
  /// As they were when what is on show was read.
  const exhibits::FileStates& shown_files() const { return shown_files_; }

  /// Throws CommandError for a file that is on show, or that the latest reading named in vain.
  void refuse_to_overwrite(const std::filesystem::path& output);

  /// From now on, scenes and new readings are built on a worker while frames go on.
  void prepare_in_background() { in_background_ = true; }
  bool prepares_in_background() const { return in_background_; }
  /// Call these in every frame until they return true. `enter` or `adopt` is then quick.
  bool prepare(std::string_view scene);
  bool prepare(exhibits::Revision& revision);

  void enter(std::string_view scene);
  /// Lets time pass, and tells the terminal how the loading goes.
  void update(const exhibits::Moment& moment);

  /// These two block.
  exhibits::Revision read(const std::optional<std::string>& language = {});
  bool was_saved() { return coming_ || reloader_.was_saved(); }
  /// Returns the reading at once, or leaves it for `take_watched` where frames must not wait.
  std::optional<exhibits::Revision> ask_for_language(const std::string& tag);
  /// Leaves a reading for `take_watched`, whether or not anything is saved.
  void ask_to_read() { reloader_.ask_to_read(); }
  /// Whether `take_watched` is sure to bring a reading.
  bool is_reading() const { return coming_ || reloader_.owes_reading(); }
  std::optional<exhibits::Revision> take_watched();
  /// Tells the terminal of its problems. Nothing, and no change, if one of them is an error.
  std::optional<Outcome> adopt(exhibits::Revision revision);

 private:
  bool watched_;
  bool in_background_ = false;
  Reloader reloader_;
  exhibits::FileStates shown_files_ = reloader_.files_read();
  LoadingReport loading_;
  exhibits::Venue venue_;
  std::optional<exhibits::Revision> coming_;  // read, and being prepared
};

}  // namespace vitrine::shell
