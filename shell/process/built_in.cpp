#include "shell/process/built_in.hpp"

#include <cstdlib>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <vector>

#include <SDL_filesystem.h>
#include <SDL_stdinc.h>
#include <fmt/format.h>

namespace vitrine::shell {
namespace {

// A build keeps its data beside the program, and an installation beside the program's folder. A
// program that is built on an installed Vitrine finds it among the system's.
std::vector<std::filesystem::path> data_folders() {
  const std::unique_ptr<char, void (*)(void*)> base(SDL_GetBasePath(), SDL_free);
  const std::filesystem::path beside_program = base ? base.get() : ".";
  std::vector folders{beside_program / "share", (beside_program / "../share").lexically_normal()};
  const char* const listed = std::getenv("XDG_DATA_DIRS");
  std::istringstream list(listed != nullptr && *listed != 0 ? listed
                                                            : "/usr/local/share:/usr/share");
  for (std::string folder; std::getline(list, folder, ':');) {
    if (folder.starts_with('/')) {
      folders.emplace_back(folder);
    }
  }
  return folders;
}

}  // namespace

std::filesystem::path built_in_exhibition() {
  const std::vector<std::filesystem::path> folders = data_folders();
  for (const std::filesystem::path& data : folders) {
    std::filesystem::path folder = data / "vitrine/examples/calculus";
    if (std::error_code ignored; is_directory(folder, ignored)) {
      return folder;
    }
  }
  throw std::runtime_error(
      fmt::format("the built-in exhibition is missing from {}; name a file or a folder to open, or "
                  "install Vitrine again",
                  (folders[1] / "vitrine").string()));
}

}  // namespace vitrine::shell
