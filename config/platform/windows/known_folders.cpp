#include "config/platform/paths.hpp"
#include "config/platform/process.hpp"
#include "config/platform/system_folders.hpp"
#include "config/platform/windows/win32.hpp"
#include "config/user_folders.hpp"

namespace vitrine::config {
namespace {

/// The variables that choose these folders on Linux do so here too.
std::filesystem::path user_folder(const char* chosen_by, const char* usual, const char* inside) {
  if (const auto chosen = path_of(environment_variable(chosen_by)); chosen.is_absolute()) {
    return chosen / "vitrine";
  }
  const std::filesystem::path folder = path_of(environment_variable(usual));
  return folder.is_absolute() ? folder / inside : std::filesystem::path();
}

}  // namespace

std::filesystem::path state_folder() {
  return user_folder("XDG_STATE_HOME", "LOCALAPPDATA", "Vitrine\\State");
}

std::filesystem::path config_folder() {
  return user_folder("XDG_CONFIG_HOME", "APPDATA", "Vitrine");
}

std::filesystem::path cache_folder() {
  return user_folder("XDG_CACHE_HOME", "LOCALAPPDATA", "Vitrine\\Cache");
}

std::vector<std::filesystem::path> system_data_folders() {
  return {};  // a program's data is beside it
}

std::optional<std::filesystem::path> active_openxr_manifest() {
  const std::wstring file = machine_setting(LR"(SOFTWARE\Khronos\OpenXR\1)", L"ActiveRuntime");
  return file.empty() ? std::nullopt : std::optional<std::filesystem::path>(file);
}

}  // namespace vitrine::config
