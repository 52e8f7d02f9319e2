#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "exhibits/assets/asset_error.hpp"

namespace vitrine::exhibits {

/// Where a handout keeps its pictures, which are no exhibits.
inline constexpr std::string_view stills_folder = "vitrine-stills";
/// Likewise for all of a published site but its index.html.
inline constexpr std::string_view site_files_folder = "vitrine-site";

struct FolderListing {
  std::vector<std::filesystem::path> files;    // models and pictures, relative to the folder
  std::vector<std::filesystem::path> folders;  // all that were searched, likewise
  std::vector<std::string> warnings;  // "FILE: what", for a HEIC, an unreadable folder and the like
  /// Its other files, likewise, but for hidden ones. A piece or a caption may use them.
  std::vector<std::filesystem::path> others;
};

/// The folder's exhibits in natural order, its own before those of its sub-folders. Hidden files
/// and the models' textures are passed over. Throws AssetError if the folder cannot be read or is
/// past a limit.
FolderListing list_exhibits(const std::filesystem::path& folder);

/// The .txt file of the same name ("mill.txt" or "mill.jpg.txt"), if there is one.
std::optional<std::filesystem::path> caption_file_beside(const std::filesystem::path& file);

/// The sound file of the same name, if there is one.
std::optional<std::filesystem::path> narration_beside(const std::filesystem::path& file);

/// The name of the folder's spreadsheet: the one called "captions", or else the only one.
std::optional<std::filesystem::path> captions_file_in(const std::filesystem::path& folder);

}  // namespace vitrine::exhibits
