#pragma once

#include <span>
#include <vector>

#include <glm/glm.hpp>

namespace vitrine::exhibits {

/// Composes frames of these sizes in reading order, and returns their middles about that of the
/// whole. A few make a row, and frames of one size a grid. Others line up along the gaps between
/// their rows, which leaves the ragged edge outside.
std::vector<glm::vec2> cluster(std::span<const glm::vec2> sizes);

}  // namespace vitrine::exhibits
