#pragma once

#include <span>

#include "render/draw_list.hpp"

namespace vitrine::exhibits {

/// The soft shadow of `piece` on the plane y = 0 where it stands, as a decal `ground_size` across
/// and about the origin. `to_light` is in the same space. It takes time: call it on a worker.
render::Part contact_shadow(std::span<const render::Part> piece, const glm::vec2& ground_size,
                            const glm::vec3& to_light, int most_texels = 512);

}  // namespace vitrine::exhibits
