#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <system_error>

#include "config/platform/folder_lock.hpp"
#include "exhibits/editing/edited_files.hpp"

namespace vitrine::exhibits {

/// Keeps a copy of the edits in hand, for a run that follows a crash. Each run has a folder of its
/// own and holds a lock on it, so the edits of one that is still going are offered to no other.
class RecoveryStore {
 public:
  /// With an empty `folder` it keeps nothing.
  RecoveryStore(std::filesystem::path folder, const Exhibition& exhibition);

  /// Replaces this run's copy, or removes it if nothing is modified.
  [[nodiscard]] std::error_code keep(const EditedFiles& files);

  /// The latest edits that an earlier run left of this exhibition.
  struct Offer {
    std::filesystem::path folder;
    EditedFiles files;  // by their paths in this run
  };
  std::optional<Offer> find_offer() const;
  static void forget(const Offer& offer);

 private:
  std::filesystem::path folder_;
  std::filesystem::path top_;                                         // in full
  std::map<std::filesystem::path, std::filesystem::path> spellings_;  // of its files, by full path
  std::filesystem::path own_;
  std::unique_ptr<config::FolderLock> lock_;
};

}  // namespace vitrine::exhibits
