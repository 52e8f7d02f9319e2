#pragma once

#include <cstdint>

#include <glm/glm.hpp>

// Repeatable noise for procedural materials. glm's gradient noise takes ten times as long, which
// would show in the time to open.
namespace vitrine::exhibits {

/// From 0 to 1, and unrelated for any two cells.
inline float cell_noise(int x, int y) {
  std::uint32_t bits =
      static_cast<std::uint32_t>(x) * 0x9E3779B1U + static_cast<std::uint32_t>(y) * 0x85EBCA77U + 1;
  bits = (bits ^ (bits >> 16U)) * 0x7FEB352DU;
  bits = (bits ^ (bits >> 15U)) * 0x846CA68BU;
  return static_cast<float>(bits >> 8U) / (1U << 24U);
}

/// From -1 to 1, smooth, and repeating after `x_period` cells. `at` is not negative.
inline float smooth_noise(const glm::vec2& at, int x_period = 1 << 20) {
  const glm::ivec2 cell{at};
  glm::vec2 blend = at - glm::vec2(cell);
  blend *= blend * (3.0F - 2.0F * blend);
  const int left = cell.x % x_period;
  const int right = left + 1 == x_period ? 0 : left + 1;
  const auto row = [&](int y) {
    return glm::mix(cell_noise(left, y), cell_noise(right, y), blend.x);
  };
  return 2 * glm::mix(row(cell.y), row(cell.y + 1), blend.y) - 1;
}

/// Octaves of smooth noise, each half as strong as the one before.
inline float layered_noise(glm::vec2 at, int x_period, int octaves) {
  float sum = 0;
  float strength = 0.5F;
  for (int octave = 0; octave < octaves; ++octave) {
    sum += strength * smooth_noise(at, x_period << octave);
    at = at * 2.0F + glm::vec2(0, 17.3F);
    strength *= 0.5F;
  }
  return sum;
}

}  // namespace vitrine::exhibits
