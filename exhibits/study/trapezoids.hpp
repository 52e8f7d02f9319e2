#pragma once

#include <array>

#include "exhibits/study/strands.hpp"

namespace vitrine::exhibits {

/// Anticlockwise from the bottom left. Its top and bottom are level.
using Trapezoid = std::array<glm::vec2, 4>;

/// What closed strands enclose. Solids that overlap are filled as one, and a hollow stays empty.
/// Strands may cross themselves and each other.
std::vector<Trapezoid> trapezoids_within(std::span<const Strand> rings);

}  // namespace vitrine::exhibits
