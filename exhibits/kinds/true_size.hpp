#pragma once

#include <optional>
#include <string>

#include "config/table.hpp"

// The size that an exhibit's `dimensions` give it. What cannot be read without guessing gets a
// warning, and gives no size.
namespace vitrine::exhibits {

/// In metres. A piece fits within those that are given, and keeps its shape.
struct FlatSize {
  std::optional<double> width;
  std::optional<double> height;
};

/// `width` and `height`, or else `dimensions`. `aspect` is the width of what the file shows over
/// its height, or nothing if the file cannot be read.
FlatSize read_flat_size(const config::Table& table, std::optional<double> aspect);

/// In metres.
struct SolidSize {
  std::optional<float> height;
  std::optional<float> across;  // the longest level side that is given

  bool operator==(const SolidSize&) const = default;
};

/// `dimensions` alone.
SolidSize read_solid_size(const config::Table& table);

/// Why a model of this size, in its own units, is not the piece that was measured. Empty if it is.
std::string shape_problem(const SolidSize& measured, const glm::vec3& size);

}  // namespace vitrine::exhibits
