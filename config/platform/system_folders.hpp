#pragma once

#include <filesystem>
#include <optional>
#include <vector>

// What all users share. A user's own are in config/user_folders.hpp.
namespace vitrine::config {

/// Where installed programs keep their data, in the order in which to search them.
std::vector<std::filesystem::path> system_data_folders();

/// The manifest of the OpenXR runtime that has been made the active one. It may lead to no file.
std::optional<std::filesystem::path> active_openxr_manifest();

}  // namespace vitrine::config
