#include "pointers/cursor_pointer.hpp"

#include <cmath>

namespace vitrine::pointers {

void CursorPointer::set_view(const camera::Pose& eye, double vertical_fov, glm::vec2 size,
                             const camera::LensShift& shift) {
  world_from_eye_ = camera::world_from_eye(shift.axis_of(eye));
  centre_ = shift.centre;
  half_height_ = static_cast<float>(std::tan(vertical_fov / 2));
  size_ = size;
}

std::optional<Ray> CursorPointer::ray() const {
  if (!position_ || size_.x <= 0 || size_.y <= 0) {
    return std::nullopt;
  }
  const glm::vec3 unshifted = aim();
  const glm::vec3 way = glm::normalize(unshifted - glm::vec3(centre_, 0) * unshifted.z);
  return Ray{glm::vec3(world_from_eye_[3]), glm::mat3(world_from_eye_) * way};
}

// About six pixels in a view 720 high, however far it is zoomed.
float CursorPointer::click_tolerance() const {
  return half_height_ / 60;
}

// In the eye's own space: a still cursor is no drag, even while the camera glides.
glm::vec3 CursorPointer::aim() const {
  if (!position_ || size_.y <= 0) {
    return {0, 0, -1};
  }
  const glm::vec2 offset = (*position_ * 2.0F - size_) / size_.y * half_height_;
  return glm::normalize(glm::vec3(offset.x, -offset.y, -1));
}

}  // namespace vitrine::pointers
