#include "config/user_folders.hpp"

#include <cstdlib>

namespace vitrine::config {
namespace {

std::filesystem::path folder_in_environment(const char* name) {
  const char* value = std::getenv(name);
  const std::filesystem::path folder = value != nullptr ? value : "";
  return folder.is_absolute() ? folder : std::filesystem::path();
}

std::filesystem::path user_folder(const char* xdg, const char* under_home, const char* windows) {
  if (const auto chosen = folder_in_environment(xdg); !chosen.empty()) {
    return chosen / "vitrine";
  }
  if (const auto home = folder_in_environment("HOME"); !home.empty()) {
    return home / under_home / "vitrine";
  }
  const auto data = folder_in_environment(windows);
  return data.empty() ? data : data / "vitrine";
}

}  // namespace

std::filesystem::path state_folder() {
  return user_folder("XDG_STATE_HOME", ".local/state", "LOCALAPPDATA");
}

std::filesystem::path config_folder() {
  return user_folder("XDG_CONFIG_HOME", ".config", "APPDATA");
}

std::filesystem::path cache_folder() {
  return user_folder("XDG_CACHE_HOME", ".cache", "LOCALAPPDATA");
}

}  // namespace vitrine::config
