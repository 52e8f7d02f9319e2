#pragma once

#include "exhibits/assets/folder/folder_listing.hpp"

namespace vitrine::exhibits {

/// The text of `caption_file_beside`, trimmed. Throws AssetError if it cannot be read.
std::optional<std::string> caption_text_beside(const std::filesystem::path& file);

}  // namespace vitrine::exhibits
