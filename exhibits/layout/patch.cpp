#include "exhibits/layout/patch.hpp"

#include <cmath>

namespace vitrine::exhibits {

glm::vec2 to_local(const Placement& frame, const glm::vec2& point) {
  const glm::vec2 front = frame.front();
  const glm::vec2 offset = point - frame.position;
  return {offset.x * front.y - offset.y * front.x, glm::dot(offset, front)};
}

Placement within(const Placement& frame, const Placement& local) {
  return {frame.to_world(local.position), frame.yaw + local.yaw};
}

Furniture within(const Placement& frame, Furniture local) {
  local.position = frame.to_world(local.position);
  local.yaw += frame.yaw;
  return local;
}

float yaw_towards(const glm::vec2& direction) {
  return std::atan2(direction.x, direction.y);
}

Patch patch_of(const Furniture& furniture) {
  return {{furniture.position, furniture.yaw}, furniture.size * -0.5F, furniture.size * 0.5F};
}

Patch patch_of(const render::Box& box, const Placement& frame) {
  return {frame, {box.min.x, box.min.z}, {box.max.x, box.max.z}};
}

Patch sight_lane(const Space& space, const Placement& frame) {
  constexpr float half_width = design_body_radius + 0.03F;
  const glm::vec2 front(space.view_target.x, space.piece.max.z + 0.05F);
  return {frame, glm::min(space.view_spot - half_width, front),
          glm::max(space.view_spot + half_width, front)};
}

Patch bounds_in(const Placement& frame, const Patch& patch) {
  const glm::vec2 centre = to_local(frame, patch.frame.to_world((patch.min + patch.max) * 0.5F));
  const glm::vec2 half = (patch.max - patch.min) * 0.5F;
  const float cosine = std::abs(std::cos(patch.frame.yaw - frame.yaw));
  const float sine = std::abs(std::sin(patch.frame.yaw - frame.yaw));
  const glm::vec2 reach(half.x * cosine + half.y * sine, half.x * sine + half.y * cosine);
  return {frame, centre - reach, centre + reach};
}

bool overlap(const Patch& a, const Patch& b) {
  const auto meets = [](const Patch& own, const Patch& other) {
    constexpr float touch = 2e-3F;
    const Patch seen = bounds_in(own.frame, other);
    return glm::all(glm::lessThan(own.min + touch, seen.max)) &&
           glm::all(glm::lessThan(seen.min + touch, own.max));
  };
  return meets(a, b) && meets(b, a);
}

glm::vec2 floor_for(const Patch& patch) {
  const Patch bounds = bounds_in({}, patch);
  return glm::max(-bounds.min, bounds.max) * 2.0F;
}

camera::Footprint footprint_of(const Furniture& furniture) {
  const bool well = furniture.kind == FurnitureKind::well;
  return {glm::dvec2(furniture.position), glm::dvec2(furniture.size) * 0.5, furniture.yaw,
          well ? railing_height : furniture.height, well};
}

}  // namespace vitrine::exhibits
