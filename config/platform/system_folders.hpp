#pragma once

#include <filesystem>
#include <vector>

// What all users share. A user's own are in config/user_folders.hpp.
namespace vitrine::config {

/// Where installed programs keep their data, in the order in which to search them.
std::vector<std::filesystem::path> system_data_folders();
/// The same for their settings.
std::vector<std::filesystem::path> system_config_folders();

}  // namespace vitrine::config
