#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "config/diagnostics.hpp"
#include "config/settings.hpp"
#include "config/user_folders.hpp"

namespace vitrine::config {

/// From an action's name, in lower case, to the names of its keys. Only the shell knows what they
/// mean. An action that is left out keeps its usual keys, and one with an empty list has none.
using KeyBindings = std::map<std::string, std::vector<std::string>>;

/// What a visitor has chosen for every exhibition.
struct Preferences {
  Settings settings{Profile::museum};  // only the visitor's layer counts
  KeyBindings keys;
};

/// `settings.toml` in `folder`; empty if that is.
std::filesystem::path preferences_file(const std::filesystem::path& folder = config_folder());

/// Whatever can be read. A missing file is an empty one, and every problem is only a warning.
Preferences read_preferences(const std::filesystem::path& file, Diagnostics& diagnostics);

/// Reads the file afresh, applies `change` and writes it back atomically, so that what an editor or
/// another visit saved meanwhile is kept. A file that is read-only, or that was not understood in
/// full, is left as it is. Returns why nothing was saved, or nothing.
[[nodiscard]] std::optional<std::string> change_preferences(
    const std::filesystem::path& file, const std::function<void(Preferences&)>& change);

/// Makes a value the visitor's own. It takes effect in `settings` at once, over any `--set` too,
/// and is saved. Returns why it was refused or, though in effect, not saved.
[[nodiscard]] std::optional<std::string> prefer(Settings& settings, Setting setting, double value,
                                                const std::filesystem::path& file);

}  // namespace vitrine::config
