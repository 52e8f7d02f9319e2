#pragma once

#include <algorithm>
#include <filesystem>

namespace vitrine::config {

/// Whether the path is the folder or lies in it, by their spelling alone.
inline bool lies_in(const std::filesystem::path& path, const std::filesystem::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

}  // namespace vitrine::config
