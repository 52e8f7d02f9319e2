#include "config/platform/identity.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <string_view>

#include "config/platform/paths.hpp"

namespace vitrine::config {
namespace {

/// What follows `start` on the first line that has it.
std::string rest_of_line(const char* file, std::string_view start = "") {
  std::ifstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(start)) {
      return line.substr(start.size());
    }
  }
  return "";
}

}  // namespace

std::vector<std::string> personal_names() {
  const std::string host = rest_of_line("/proc/sys/kernel/hostname");
  std::vector<std::string> names{host, host.substr(0, host.find('.'))};
  for (const char* variable : {"USER", "LOGNAME", "HOME"}) {
    if (const char* value = std::getenv(variable)) {
      names.push_back(utf8(path_of(value).filename()));
    }
  }
  std::erase(names, "");
  return names;
}

std::string system_version() {
  std::string name = rest_of_line("/etc/os-release", "PRETTY_NAME=");
  std::erase(name, '"');
  // One who builds a kernel may put any name after its number.
  const std::string kernel = rest_of_line("/proc/sys/kernel/osrelease");
  const std::string number = kernel.substr(0, kernel.find_first_not_of("0123456789."));
  return name.empty() || number.empty() ? name : name + ", kernel " + number;
}

}  // namespace vitrine::config
