#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <glm/glm.hpp>

namespace vitrine::exhibits {

/// Fills `triangles` with the numbers of the corners, three at a time, so that they cover the
/// polygon and keep its winding. Returns false if it is concave and has too many corners to be
/// covered quickly; it is then a plain fan.
bool triangulate_polygon(std::span<const glm::vec3> corners, std::vector<std::uint32_t>& triangles);

}  // namespace vitrine::exhibits
