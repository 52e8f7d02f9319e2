#include "exhibits/assets/file_bytes.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/core.h>

#include "config/platform/advice.hpp"

namespace vitrine::exhibits {

Bytes read_bytes(const std::filesystem::path& file, std::size_t at_most, std::size_t largest_file) {
  std::error_code error;
  const auto status = std::filesystem::status(file, error);
  if (status.type() == std::filesystem::file_type::not_found) {
    throw AssetError(file, "there is no such file");
  }
  // Opening a pipe or a device could block for ever.
  if (!error && !std::filesystem::is_regular_file(status)) {
    throw AssetError(file, "it is a folder or a device, not a file");
  }
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  if (error) {
    throw AssetError(file, "it cannot be read: " + error.message());
  }
  if (size == 0) {
    throw AssetError(file, "the file is empty");
  }
  if (size > largest_file) {
    throw AssetError(file, fmt::format("it holds {} MiB, and the limit is {} MiB", size >> 20,
                                       largest_file >> 20));
  }
  std::ifstream stream(file, std::ios::binary);
  Bytes bytes(std::min<std::size_t>(size, at_most));
  if (!stream.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) {
    throw AssetError(file,
                     "it cannot be read; " + config::advice_on(config::Trouble::unreadable_file));
  }
  if (as_text(bytes).starts_with("version https://git-lfs")) {
    throw AssetError(file, "it is only a Git LFS pointer; run 'git lfs pull' to fetch the file");
  }
  return bytes;
}

void check_limit(std::size_t count, std::size_t limit, std::string_view what) {
  if (count > limit) {
    throw BadContent(fmt::format("it has {} {} or more, and the limit is {}", count, what, limit));
  }
}

}  // namespace vitrine::exhibits
