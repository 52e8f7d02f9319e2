#include "shell/new_file.hpp"

#include <cerrno>
#include <cstdio>

namespace vitrine::shell {

std::error_code write_new_file(const std::filesystem::path& file, std::string_view bytes) {
  // Streams cannot create a file exclusively before C++23.
  std::FILE* const stream = std::fopen(file.string().c_str(), "wbx");
  if (stream == nullptr) {
    return {errno, std::generic_category()};
  }
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size();
  if (std::fclose(stream) == 0 && written) {
    return {};
  }
  const std::error_code cause(errno, std::generic_category());
  std::error_code ignored;
  std::filesystem::remove(file, ignored);
  return cause;
}

}  // namespace vitrine::shell
