#pragma once

#include <array>

#include "exhibits/scene/stage_plan.hpp"
#include "exhibits/stage/upright_box.hpp"

namespace vitrine::exhibits {

/// Corners on the floor. From inside, each edge runs from left to right; the first is at the back.
using Outline = std::array<glm::vec3, 4>;

inline Outline outline_of(const Furniture& thing) {
  const glm::vec3 centre{thing.position.x, 0, thing.position.y};
  const UprightBox box{.front = front_at(thing.yaw)};
  const glm::vec3 x = box.across() * (thing.size.x / 2);
  const glm::vec3 z = box.front * (thing.size.y / 2);
  return {centre - x - z, centre + x - z, centre + x + z, centre - x + z};
}

inline Outline floor_outline(const StagePlan& plan) {
  return outline_of({.size = plan.floor_size});
}

}  // namespace vitrine::exhibits
