#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "config/dimensions.hpp"

namespace vitrine::config {

using Side = std::optional<double> Measurement::*;

struct DimensionToken {
  enum class Type { number, times, side, part, comma, stop, open, close };

  Type type = Type::number;
  std::optional<double> amount;  // nothing if it cannot be read without guessing
  double unit = 0;               // in metres, or 0 if it has none
  Side side = nullptr;
  bool follows_number = false;  // as "high" does
  Measurement::Part part = Measurement::Part::other;
};

/// Without the numbers that are no lengths, and without words such as "about".
std::vector<DimensionToken> dimension_tokens(std::string_view text);

}  // namespace vitrine::config
