#pragma once

#include <optional>
#include <string>

#include "exhibits/base/async_job.hpp"
#include "exhibits/reload/revision.hpp"
#include "exhibits/reload/source_watch.hpp"
#include "exhibits/venue/venue.hpp"
#include "shell/process/stopwatch.hpp"

namespace vitrine::shell {

/// Reads an exhibition again, when asked or when its files are saved. Only the frame's thread may
/// call it, always with the same venue.
class Reloader {
 public:
  /// The files count as read, as they are now. `typesetter` must outlive it.
  Reloader(const std::filesystem::path& path, const exhibits::Typesetter& typesetter,
           exhibits::Reading how = {});
  /// Goes on from a reading. `path` is as the user gave it, perhaps a folder, or else is empty.
  Reloader(const exhibits::Exhibition& exhibition, const std::filesystem::path& path,
           const exhibits::Typesetter& typesetter);

  /// As they were at the latest reading.
  exhibits::FileStates files_read();

  /// These two block. A `language` holds for later readings too, once it has been read well.
  exhibits::Revision read(const exhibits::Venue& venue,
                          const std::optional<std::string>& language = {});
  bool was_saved();

  /// What a job of the venue's has read since the last call. Call it every frame, to keep watching.
  std::optional<exhibits::Revision> take_watched(const exhibits::Venue& venue);
  /// Later readings are made as this one was, and its files are watched.
  void go_on_from(const exhibits::Exhibition& exhibition);
  /// As the user gave it.
  const std::filesystem::path& path() const { return sources_.path(); }
  /// Has that job read it in another language, whether or not anything is saved.
  void ask_for(std::string language);
  /// The same, in the language that it is in.
  void ask_to_read() { is_asked_ = true; }
  /// Whether a reading that was asked for has yet to be taken.
  bool owes_reading() const { return is_asked_ || (look_was_asked_ && (look_ || watched_)); }

 private:
  void await_look();
  exhibits::Revision read_seen(const std::string& scene, exhibits::Store& store,
                               const std::optional<std::string>& language);

  const exhibits::Typesetter& typesetter_;

  exhibits::SourceWatch sources_;  // these two are the job's, while there is one
  exhibits::Reading how_;
  bool is_asked_ = false;
  bool look_was_asked_ = false;
  std::optional<std::string> asked_language_;
  std::optional<exhibits::Revision> watched_;
  Stopwatch since_look_;
  std::optional<exhibits::AsyncJob<std::optional<exhibits::Revision>>> look_;  // last, to end first
};

}  // namespace vitrine::shell
