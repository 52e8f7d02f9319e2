#pragma once

#include <array>
#include <cstdint>

namespace vitrine::exhibits::maths {

/// The triangles of marching cubes for one pattern of signs, facing the corners that are not
/// negative. Corner `x + 2y + 4z` is a bit of the pattern. An edge is `8 * axis` plus the corner
/// at its lower end.
struct CubeCase {
  std::uint8_t count = 0;
  std::array<std::uint8_t, 15> edges{};
};

const std::array<CubeCase, 256>& cube_cases();

}  // namespace vitrine::exhibits::maths
