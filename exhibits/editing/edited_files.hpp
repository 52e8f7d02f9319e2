#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "exhibits/editing/changed_meanwhile.hpp"
#include "exhibits/editing/edit.hpp"

namespace vitrine::exhibits {

struct EditedFile {
  bool exists = true;    // or else `unedited` is what a bare folder would gain
  std::string unedited;  // as it was read, or last saved
  std::string bytes;     // in hand

  bool is_modified() const { return bytes != unedited; }
};

/// The exhibition files that have been opened for editing.
class EditedFiles {
 public:
  using Files = std::map<std::filesystem::path, EditedFile>;

  EditedFiles() = default;
  explicit EditedFiles(Files files) : files_(std::move(files)) {}

  const Files& all() const { return files_; }
  /// Opens the file, if this is the first time. Throws CommandError.
  const std::string& bytes_of(const std::filesystem::path& file, const Exhibition& exhibition);
  /// The files must be open.
  void take(const Drafts& drafts);

  bool is_modified() const;
  /// Of the files that are modified.
  Drafts drafts() const;
  /// Whether each file is on the disk as it was when it was opened.
  bool are_current(const Exhibition& exhibition) const;
  /// Closes those that have no edits and are no longer so, and returns whether there were any.
  bool close_outdated(const Exhibition& exhibition);

  /// Writes each file that is modified or new, whole or not at all, and returns those. Throws
  /// ChangedMeanwhile before it writes any, or CommandError if the disk refuses one.
  std::vector<std::filesystem::path> save();
  /// Writes each modified file beside itself, under a new name.
  std::vector<std::filesystem::path> save_copies() const;

 private:
  Files files_;
};

/// Nothing if there is no such file. Throws CommandError if it cannot be read.
std::optional<std::string> bytes_on_disk(const std::filesystem::path& file);

}  // namespace vitrine::exhibits
