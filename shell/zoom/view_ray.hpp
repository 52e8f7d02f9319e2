#pragma once

#include "pointers/ray.hpp"
#include "render/view.hpp"

namespace vitrine::shell {

/// `place` is in fractions of the view from its top left.
inline pointers::Ray ray_through(const render::View& view, glm::vec2 place) {
  const glm::vec4 ahead(glm::mix(view.left, view.right, place.x),
                        glm::mix(view.up, view.down, place.y), -1, 0);
  return {view.position(), glm::normalize(glm::vec3(view.world_from_eye * ahead))};
}

}  // namespace vitrine::shell
