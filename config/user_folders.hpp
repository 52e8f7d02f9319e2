#pragma once

#include <filesystem>

namespace vitrine::config {

/// `$XDG_STATE_HOME/vitrine` or its usual stand-in; empty if the user has no home.
std::filesystem::path state_folder();

/// The same for `$XDG_CONFIG_HOME/vitrine`.
std::filesystem::path config_folder();

/// The same for `$XDG_CACHE_HOME/vitrine`.
std::filesystem::path cache_folder();

}  // namespace vitrine::config
