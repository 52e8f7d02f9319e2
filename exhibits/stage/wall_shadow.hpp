#pragma once

#include "render/draw_list.hpp"

namespace vitrine::exhibits {

/// The shadow of a box on the wall z = 0, about the origin, under a lamp above. It is a decal,
/// because the wall's light map is far too coarse for a small frame seen from close by.
render::Part wall_shadow(const glm::vec3& size);

}  // namespace vitrine::exhibits
