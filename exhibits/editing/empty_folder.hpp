#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace vitrine::exhibits {

/// The `Reading::drafts` with which a folder that has nothing to exhibit opens as an empty room.
/// There are none for any other path.
std::map<std::filesystem::path, std::string> drafts_for_empty_folder(
    const std::filesystem::path& path);

}  // namespace vitrine::exhibits
