#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "exhibits/reload/revision.hpp"
#include "exhibits/reload/source_watch.hpp"
#include "exhibits/venue/venue.hpp"

namespace vitrine::shell {

/// Reads an exhibition again, when asked or when its files are saved. Only the frame's thread may
/// call it, always with the same venue.
class Reloader {
 public:
  /// The files count as read, as they are now. `typesetter` must outlive it.
  Reloader(const std::filesystem::path& path, const exhibits::Typesetter& typesetter,
           exhibits::Reading how = {});

  /// As they were at the latest reading.
  exhibits::FileStates files_read();

  /// These two block. A `language` holds for later readings too, once it has been read well.
  exhibits::Revision read(const exhibits::Venue& venue,
                          const std::optional<std::string>& language = {});
  bool was_saved();

  /// What a worker has read since the last call. The first call starts it watching.
  std::optional<exhibits::Revision> take_watched(const exhibits::Venue& venue);
  /// Has that worker read it in another language, whether or not anything is saved.
  void ask_for(std::string language);

 private:
  void watch(const std::stop_token& stop, exhibits::Store& store);
  exhibits::Revision read_seen(const std::string& scene, exhibits::Store& store,
                               const std::optional<std::string>& language);

  const exhibits::Typesetter& typesetter_;

  std::mutex reading_;  // guards the two below, and is held throughout a reading
  exhibits::SourceWatch sources_;
  exhibits::Reading how_;

  std::mutex handing_over_;  // guards the three below, and is never held for long
  std::string scene_;
  std::optional<std::string> asked_language_;
  std::optional<exhibits::Revision> watched_;

  std::jthread worker_;
};

}  // namespace vitrine::shell
