#pragma once

#include <cstdint>
#include <filesystem>
#include <map>

namespace vitrine::exhibits {

/// What tells one save of a file from another. A folder's changes when a name in it does.
struct FileState {
  std::filesystem::file_time_type written = std::filesystem::file_time_type::min();
  std::uintmax_t bytes = 0;

  bool exists() const { return written != std::filesystem::file_time_type::min(); }
  bool operator==(const FileState&) const = default;
};

using FileStates = std::map<std::filesystem::path, FileState>;

/// It follows links, and goes by name, so a save by renaming is a change like any other.
FileState state_of(const std::filesystem::path& file);

/// Whether each file is still as it was.
bool are_current(const FileStates& states);

/// A model's file, with its buffers, materials and textures.
FileStates model_file_states(const std::filesystem::path& file);

}  // namespace vitrine::exhibits
