#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace vitrine::exhibits {

/// For each of a folder's files, the name of its room: that of its first sub-folder, if that holds
/// several pieces. All are empty where the folder is better shown as one room.
std::vector<std::string> rooms_by_sub_folder(std::span<const std::filesystem::path> files);

}  // namespace vitrine::exhibits
