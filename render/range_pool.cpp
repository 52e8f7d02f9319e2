#include "render/range_pool.hpp"

#include <iterator>

namespace vitrine::render {

std::optional<std::uint64_t> RangePool::take(std::uint64_t size, std::uint64_t alignment) {
  for (auto range = free_.begin(); range != free_.end(); ++range) {
    const auto [start, end] = *range;
    const std::uint64_t offset = (start + alignment - 1) / alignment * alignment;
    if (offset + size > end) {
      continue;
    }
    free_.erase(range);
    if (offset > start) {
      free_[start] = offset;
    }
    if (offset + size < end) {
      free_[offset + size] = end;
    }
    return offset;
  }
  return std::nullopt;
}

void RangePool::give_back(std::uint64_t offset, std::uint64_t size) {
  std::uint64_t end = offset + size;
  if (const auto after = free_.find(end); after != free_.end()) {
    end = after->second;
    free_.erase(after);
  }
  const auto next = free_.lower_bound(offset);
  if (next != free_.begin() && std::prev(next)->second == offset) {
    std::prev(next)->second = end;
  } else {
    free_[offset] = end;
  }
}

}  // namespace vitrine::render
