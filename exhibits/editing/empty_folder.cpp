#include "exhibits/editing/empty_folder.hpp"

#include <fmt/format.h>

#include "exhibits/assets/folder/file_finder.hpp"
#include "exhibits/assets/folder/folder_listing.hpp"
#include "exhibits/assets/folder/starter_file.hpp"

namespace vitrine::exhibits {

std::map<std::filesystem::path, std::string> drafts_for_empty_folder(
    const std::filesystem::path& path) {
  try {
    if (std::error_code ignored; !is_directory(path, ignored) ||
                                 !locate_file(path, "exhibition.toml").empty() ||
                                 !list_exhibits(path).files.empty()) {
      return {};
    }
  } catch (const AssetError&) {
    return {};  // reading the folder reports it
  }
  return {{path / "exhibition.toml",
           fmt::format("format = 1\ntitle = {}\n", toml_string(folder_title(path)))}};
}

}  // namespace vitrine::exhibits
