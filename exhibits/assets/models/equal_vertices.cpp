#include "exhibits/assets/models/equal_vertices.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace vitrine::exhibits {
namespace {

std::uint64_t hash_of_vertex(std::span<const FloatStream> streams, std::size_t vertex) {
  constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
  std::uint64_t hash = 0;
  for (const FloatStream& stream : streams) {
    for (const float value : std::span(stream.values + vertex * stream.width, stream.width)) {
      hash = (hash ^ std::bit_cast<std::uint32_t>(value + 0.0F)) * odd;  // -0 becomes 0
      hash ^= hash >> 32U;
    }
  }
  return hash * odd;
}

bool are_equal_vertices(std::span<const FloatStream> streams, std::size_t a, std::size_t b) {
  return std::ranges::all_of(streams, [&](const FloatStream& stream) {
    const float* const first = stream.values + a * stream.width;
    return std::equal(first, first + stream.width, stream.values + b * stream.width);
  });
}

}  // namespace

std::vector<std::uint32_t> first_equal_vertices(std::span<const FloatStream> streams,
                                                std::size_t count) {
  // A slot holds a vertex's number plus one, and some of its hash in the bits that are left.
  const auto number_bits = static_cast<std::uint32_t>(std::bit_ceil(count + 1) - 1);
  std::vector<std::uint32_t> slots(count * 2);
  const auto slot_of = [&](std::uint64_t hash) { return (hash >> 32U) * slots.size() >> 32U; };
  std::vector<std::uint32_t> firsts(count);
  std::array<std::uint64_t, 64> hashes{};
  for (std::size_t start = 0; start < count; start += hashes.size()) {
    const std::size_t run = std::min(hashes.size(), count - start);
    for (std::size_t i = 0; i < run; ++i) {
      hashes[i] = hash_of_vertex(streams, start + i);
      __builtin_prefetch(&slots[slot_of(hashes[i])]);
    }
    for (std::size_t i = 0; i < run; ++i) {
      const std::uint32_t mark = static_cast<std::uint32_t>(hashes[i]) & ~number_bits;
      std::size_t slot = slot_of(hashes[i]);
      while (slots[slot] != 0 &&
             ((slots[slot] & ~number_bits) != mark ||
              !are_equal_vertices(streams, (slots[slot] & number_bits) - 1, start + i))) {
        slot = slot + 1 == slots.size() ? 0 : slot + 1;
      }
      if (slots[slot] == 0) {
        slots[slot] = mark | static_cast<std::uint32_t>(start + i + 1);
      }
      firsts[start + i] = (slots[slot] & number_bits) - 1;
    }
  }
  return firsts;
}

}  // namespace vitrine::exhibits
