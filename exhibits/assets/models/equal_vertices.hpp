#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace vitrine::exhibits {

/// So many floats for each vertex, side by side.
struct FloatStream {
  const float* values = nullptr;
  std::size_t width = 0;

  template <typename Vector>
  explicit FloatStream(const std::vector<Vector>& stream)
      : values(reinterpret_cast<const float*>(stream.data())), width(Vector::length()) {}
};

/// For each of `count` vertices, the first that is equal to it in every stream. meshoptimizer does
/// this too, but waits for memory at each vertex, which made it a quarter of reading a large scan.
std::vector<std::uint32_t> first_equal_vertices(std::span<const FloatStream> streams,
                                                std::size_t count);

}  // namespace vitrine::exhibits
