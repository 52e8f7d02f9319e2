#pragma once

#include "camera/pose.hpp"
#include "pointers/pointer.hpp"

namespace vitrine::pointers {

/// A ray from the eye to a chosen point of the world, for a keyboard or a gamepad. To a control it
/// is like any other: point at it and press, and nudge while pressed to drag.
class AimedPointer final : public Pointer {
 public:
  using Pointer::Pointer;

  /// The ray stays on its point as the eye moves, and that is no drag.
  void set_eye(const camera::Pose& eye) { eye_ = eye; }
  void point_at(const glm::vec3& point);
  /// Moves the point by these metres, to the right and upward as the eye sees it.
  void nudge(glm::vec2 metres);
  /// Until the next `point_at`.
  void lose() { point_.reset(); }
  void set_pressed(bool down) { button_.set(down); }
  const std::optional<glm::vec3>& point() const { return point_; }

  std::optional<Ray> ray() const override;
  Button button() const override { return button_; }
  float click_tolerance() const override;
  glm::vec3 aim() const override { return aim_; }

 private:
  camera::Pose eye_;
  std::optional<glm::vec3> point_;
  glm::vec3 aim_{0, 0, 1};  // the ray's direction when the point last moved
  Button button_;
};

}  // namespace vitrine::pointers
