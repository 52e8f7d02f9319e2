#pragma once

#include <vector>

#include "render/draw_list.hpp"

namespace vitrine::exhibits {

/// The evening sky in a direction, and below the horizon the haze over the valley.
glm::vec3 sky_color(const glm::vec3& direction);

/// The dome with its clouds, then stars, then ranges of hills from far to near.
std::vector<render::Part> sky_backdrop();

}  // namespace vitrine::exhibits
