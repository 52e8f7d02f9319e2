#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "exhibits/assets/asset_error.hpp"

namespace vitrine::exhibits {

/// In the quotes that TOML needs for it.
std::string toml_string(std::string_view text);

/// The title of a bare folder's exhibition, from the folder's name.
std::string folder_title(const std::filesystem::path& folder);

/// The short, commented exhibition.toml that opens as the same gallery as the bare folder. It names
/// the title, the captions file and each exhibit's file, and copies no caption: captions.csv, text
/// files and narrations go on being read. Throws AssetError, also if there is nothing to exhibit.
std::string starter_exhibition_text(const std::filesystem::path& folder);

}  // namespace vitrine::exhibits
