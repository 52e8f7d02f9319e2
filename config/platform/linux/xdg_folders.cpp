#include <sstream>

#include "config/platform/process.hpp"
#include "config/platform/system_folders.hpp"
#include "config/user_folders.hpp"

// The XDG Base Directory Specification has relative paths passed over.
namespace vitrine::config {
namespace {

std::filesystem::path user_folder(const char* variable, const char* under_home) {
  if (const std::filesystem::path chosen = environment_variable(variable); chosen.is_absolute()) {
    return chosen / "vitrine";
  }
  const std::filesystem::path home = environment_variable("HOME");
  return home.is_absolute() ? home / under_home / "vitrine" : std::filesystem::path();
}

std::vector<std::filesystem::path> listed_folders(const char* variable, const char* otherwise) {
  const std::string listed = environment_variable(variable);
  std::istringstream list(listed.empty() ? otherwise : listed);
  std::vector<std::filesystem::path> folders;
  for (std::string folder; std::getline(list, folder, ':');) {
    if (folder.starts_with('/')) {
      folders.emplace_back(folder);
    }
  }
  return folders;
}

}  // namespace

std::filesystem::path state_folder() {
  return user_folder("XDG_STATE_HOME", ".local/state");
}

std::filesystem::path config_folder() {
  return user_folder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path cache_folder() {
  return user_folder("XDG_CACHE_HOME", ".cache");
}

std::vector<std::filesystem::path> system_data_folders() {
  return listed_folders("XDG_DATA_DIRS", "/usr/local/share:/usr/share");
}

std::optional<std::filesystem::path> active_openxr_manifest() {
  std::vector<std::filesystem::path> folders = listed_folders("XDG_CONFIG_DIRS", "/etc/xdg");
  folders.insert(folders.begin(), config_folder().parent_path());
  folders.emplace_back("/etc");
  for (const std::filesystem::path& folder : folders) {
    std::filesystem::path manifest = folder / "openxr/1/active_runtime.json";
    if (std::error_code ignored; exists(symlink_status(manifest, ignored))) {
      return manifest;
    }
  }
  return std::nullopt;
}

}  // namespace vitrine::config
