#include "pointers/aimed_pointer.hpp"

namespace vitrine::pointers {

void AimedPointer::point_at(const glm::vec3& point) {
  if (point_ != point) {
    point_ = point;
    aim_ = ray().value_or(Ray{}).direction;
  }
}

void AimedPointer::nudge(glm::vec2 metres) {
  if (point_) {
    const glm::mat4 facing = camera::world_from_eye(camera::looking_at(eye_.position, *point_));
    point_at(*point_ + glm::mat3(facing) * glm::vec3(metres, 0));
  }
}

std::optional<Ray> AimedPointer::ray() const {
  const glm::vec3 origin(eye_.position);
  if (!point_ || *point_ == origin) {
    return std::nullopt;
  }
  return Ray{origin, glm::normalize(*point_ - origin)};
}

// Keys do not tremble, so the smallest nudge is meant.
float AimedPointer::click_tolerance() const {
  return 1e-5F;
}

}  // namespace vitrine::pointers
