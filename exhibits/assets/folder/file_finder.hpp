#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace vitrine::exhibits {

struct FileMatch {
  /// The file, or empty if there is none, or if several differ only in letter case.
  std::filesystem::path path;
  /// It was found under another letter case, which is worth a warning. How its accents are composed
  /// is not, since nobody can see that.
  bool case_differs = false;
  /// If it was not found, what may have been meant, best first and relative to the base: another
  /// letter case, another extension, a slip of the keys, or the same name in a sub-folder.
  std::vector<std::filesystem::path> near;
};

/// A name as a path, whose backslashes are taken for slashes.
std::filesystem::path with_slashes(std::string_view written);

/// Finds the file that a person named, with slashes or backslashes, relative to `base`.
FileMatch find_file(const std::filesystem::path& base, std::string_view written);

/// The path that `find_file` gives, without its slow search for what else may have been meant.
std::filesystem::path locate_file(const std::filesystem::path& base, std::string_view written);

}  // namespace vitrine::exhibits
