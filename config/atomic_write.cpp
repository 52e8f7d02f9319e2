#include "config/atomic_write.hpp"

#include <cerrno>
#include <fstream>
#include <random>
#include <string>

namespace vitrine::config {

std::error_code write_atomically(const std::filesystem::path& file, std::string_view bytes) {
  std::error_code error;
  if (file.has_parent_path()) {
    std::filesystem::create_directories(file.parent_path(), error);
    if (error) {
      return error;
    }
  }
  // In the same folder, because a rename is atomic only within one file system.
  const std::filesystem::path draft =
      file.parent_path() / (".vitrine-" + std::to_string(std::random_device()()) + ".tmp");
  errno = 0;
  std::ofstream stream(draft, std::ios::binary);
  stream << bytes;
  stream.close();
  if (stream) {
    std::filesystem::rename(draft, file, error);
  } else {
    error.assign(errno != 0 ? errno : EIO, std::generic_category());
  }
  if (error) {
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
  }
  return error;
}

}  // namespace vitrine::config
