#include "shell/process/built_in.hpp"

#include <stdexcept>
#include <vector>

#include <fmt/format.h>

#include "config/platform/paths.hpp"
#include "config/platform/process.hpp"
#include "config/platform/system_folders.hpp"

namespace vitrine::shell {
namespace {

// A build keeps its data beside the program, and an installation beside the program's folder. A
// program that is built on an installed Vitrine finds it among the system's.
std::vector<std::filesystem::path> data_folders() {
  const std::filesystem::path beside_program = config::program_file().parent_path();
  std::vector<std::filesystem::path> folders = config::system_data_folders();
  folders.insert(folders.begin(),
                 {beside_program / "share", (beside_program / "../share").lexically_normal()});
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
                  config::utf8(folders[1] / "vitrine")));
}

}  // namespace vitrine::shell
