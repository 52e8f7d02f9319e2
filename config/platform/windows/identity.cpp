#include "config/platform/identity.hpp"

#include "config/platform/paths.hpp"
#include "config/platform/process.hpp"
#include "config/platform/windows/win32.hpp"

namespace vitrine::config {

std::vector<std::string> personal_names() {
  std::vector<std::string> names;
  for (const char* variable : {"COMPUTERNAME", "USERDOMAIN", "USERNAME", "USERPROFILE"}) {
    names.push_back(utf8(path_of(environment_variable(variable)).filename()));
  }
  std::erase(names, "");
  return names;
}

std::string system_version() {
  // Its name in the registry is no guide: Windows 11 calls itself Windows 10 there.
  const std::wstring build =
      machine_setting(LR"(SOFTWARE\Microsoft\Windows NT\CurrentVersion)", L"CurrentBuildNumber");
  return build.empty() ? "Windows" : "Windows, build " + narrowed(build);
}

}  // namespace vitrine::config
