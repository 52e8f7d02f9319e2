#pragma once

#include <cstdint>
#include <map>
#include <optional>

namespace vitrine::render {

/// Hands out parts of one range of bytes, first fit, and joins them again when they come back.
class RangePool {
 public:
  explicit RangePool(std::uint64_t size) : free_{{0, size}} {}

  /// The offset of the part, if there is room.
  std::optional<std::uint64_t> take(std::uint64_t size, std::uint64_t alignment);
  void give_back(std::uint64_t offset, std::uint64_t size);

 private:
  std::map<std::uint64_t, std::uint64_t> free_;  // from start to end
};

}  // namespace vitrine::render
