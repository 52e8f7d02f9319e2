#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "exhibits/maths/formula/tape.hpp"

namespace vitrine::exhibits::maths {

/// Rows of numbers are read and written in whole vectors, so each must have this much room.
constexpr std::size_t padded_length(std::size_t count) {
  return (count + 7) / 8 * 8;
}

/// Runs a tape, which must outlive it, over rows of points with the widest SIMD that the processor
/// has. Each thread needs its own.
class Batch {
 public:
  Batch(const Tape& tape, std::size_t capacity);

  /// One row for each of the tape's inputs.
  void run(std::span<const double* const> inputs, std::size_t count);
  void run(std::span<const glm::dvec3> points);

  /// Valid until the next run, and only while the inputs are.
  const double* output(std::size_t index) const { return rows_[tape_->outputs()[index]]; }

 private:
  const Tape* tape_;
  std::size_t stride_;
  std::vector<double> storage_;
  std::vector<const double*> rows_;
};

/// Bit i tells whether `row[i]` is negative. At most 64 numbers.
std::uint64_t negative_bits(const double* row, std::size_t count);

}  // namespace vitrine::exhibits::maths
