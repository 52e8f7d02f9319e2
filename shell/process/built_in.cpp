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

std::filesystem::path data_folder(std::string_view name, std::string_view what,
                                  std::string_view advice) {
  const std::vector<std::filesystem::path> folders = data_folders();
  for (const std::filesystem::path& data : folders) {
    std::filesystem::path folder = data / "vitrine" / name;
    if (std::error_code ignored; is_directory(folder, ignored)) {
      return folder;
    }
  }
  throw std::runtime_error(fmt::format("{} is missing from {}; {}, or install Vitrine again", what,
                                       config::utf8(folders[1] / "vitrine"), advice));
}

}  // namespace

std::filesystem::path built_in_exhibition() {
  return data_folder("examples/calculus", "the built-in exhibition",
                     "name a file or a folder to open");
}

std::filesystem::path web_viewer() {
  return data_folder("viewer", "the web viewer", "build it with scripts/build");
}

}  // namespace vitrine::shell
