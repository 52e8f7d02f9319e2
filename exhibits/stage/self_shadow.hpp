#pragma once

#include <span>

#include "render/draw_list.hpp"

namespace vitrine::exhibits {

/// Gives the lit parts of a still piece materials with the shadows that it casts on itself.
/// `to_light` is in the space that `placed` leads to. It takes time: call it on a worker.
/// A piece that is seen small needs no more texels across than it has pixels.
void cast_self_shadows(std::span<render::Part> piece, const glm::mat4& placed,
                       const glm::vec3& to_light, int most_texels = 512);

}  // namespace vitrine::exhibits
