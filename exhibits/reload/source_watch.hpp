#pragma once

#include "exhibits/reload/sources.hpp"

namespace vitrine::exhibits {

/// Tells when an exhibition's files have been saved. It has no clock and no thread of its own.
class SourceWatch {
 public:
  /// The files count as read, as they are now.
  explicit SourceWatch(std::filesystem::path path);
  /// Goes on from a reading, with its kinds, and so needs none of its own to start.
  explicit SourceWatch(const Exhibition& exhibition, const std::filesystem::path& as_named = {});

  enum class News {
    none,
    saving,  // something differs from the last look, and may be half written
    saved,   // nothing does, but something differs from the last reading
  };
  /// While nothing changes it opens no file.
  News look();

  /// Call it on reading the exhibition, after a look. Returns the files as they were seen.
  const FileStates& note_reading();
  const FileStates& files_read() const { return read_; }
  const std::filesystem::path& path() const { return path_; }

 private:
  void survey();

  std::filesystem::path path_;
  Reading reading_;
  Sources seen_;
  FileStates read_;
};

}  // namespace vitrine::exhibits
