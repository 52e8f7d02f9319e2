#pragma once

#include <glm/glm.hpp>

#include "render/texture.hpp"

namespace vitrine::exhibits {

/// The largest size of the same shape, and no larger, whose sides do not exceed `max_side`.
glm::ivec2 size_within(glm::ivec2 size, int max_side);

/// An RGBA image at a size no larger than its own. Each pixel is the mean of the area it covers;
/// colours are averaged in linear light and weighted by alpha.
render::Image shrunk_to(render::Image image, glm::ivec2 size);

}  // namespace vitrine::exhibits
