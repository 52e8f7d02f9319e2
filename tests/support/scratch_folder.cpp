#include "tests/support/scratch_folder.hpp"

#include <fstream>
#include <random>
#include <string>

namespace vitrine::tests {

ScratchFolder::ScratchFolder() {
  std::random_device entropy;
  do {
    path_ = std::filesystem::temp_directory_path() / ("vitrine-" + std::to_string(entropy()));
  } while (!std::filesystem::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::filesystem::path& name,
                                           std::string_view bytes) const {
  std::filesystem::path file = path_ / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

}  // namespace vitrine::tests
