#include "exhibits/cache/overflow_cache.hpp"

#include <limits>
#include <random>

#include <fmt/core.h>

#include "exhibits/assets/file_bytes.hpp"

namespace vitrine::exhibits {

OverflowCache::~OverflowCache() {
  if (std::error_code ignored; !folder_.empty()) {
    remove_all(folder_, ignored);
  }
}

void OverflowCache::find_room(const Digest& content, std::uintmax_t bytes) {
  if (content != Digest{} && usual_.has_room_for(bytes)) {
    const Digest trial = digest_of_bytes(fmt::format("trial {} {}", content[0], content[1]));
    usual_.write(trial, "");
    if (usual_.read(trial)) {
      return;
    }
  }
  overflow();
}

void OverflowCache::overflow() {
  if (has_overflowed()) {
    return;
  }
  std::error_code error;
  const std::filesystem::path folder =
      std::filesystem::temp_directory_path(error) /
      fmt::format("vitrine-cache-{:08x}{:08x}", std::random_device()(), std::random_device()());
  if (error || !create_directory(folder, error)) {
    throw BadContent(
        "the cache cannot hold it, and no temporary folder can be made; raise `r_cache_size`, or "
        "make room on the disk");
  }
  folder_ = folder;
  permissions(folder, std::filesystem::perms::owner_all);
  temporary_ = std::make_unique<DiskCache>(folder, std::numeric_limits<std::uint64_t>::max() / 2);
  present_ = temporary_.get();
}

}  // namespace vitrine::exhibits
