#pragma once

#include <optional>
#include <span>

#include "exhibits/layout/layout.hpp"

namespace vitrine::exhibits {

/// The wall of a single room on which its author wants something to hang.
struct WallPin {
  glm::vec2 inward{0, 1};      // the way that the wall faces
  std::optional<float> along;  // from its left end, as one faces it, to the middle of the piece
};

/// Lays out a gallery whose floor is not given, with these pins, one for each wish. The other
/// pictures keep the walls that they have without any, and the room grows as far as that takes.
/// Nothing if it would have to double.
std::optional<Layout> lay_out_round_pins(const Brief& brief,
                                         std::span<const std::optional<WallPin>> pins);

}  // namespace vitrine::exhibits
