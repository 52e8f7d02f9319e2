#pragma once

#include "camera/lens_shift.hpp"
#include "pointers/pointer.hpp"

namespace vitrine::pointers {

/// A mouse cursor or a finger on a flat view.
class CursorPointer final : public Pointer {
 public:
  using Pointer::Pointer;

  /// `vertical_fov` is in radians, and `size` in the unit of the positions.
  void set_view(const camera::Pose& eye, double vertical_fov, glm::vec2 size,
                const camera::LensShift& shift = {});
  /// From the view's top left corner.
  void move_to(glm::vec2 position) { position_ = position; }
  /// The cursor has left the window, or the window has lost the focus.
  void lose() { position_.reset(); }
  void set_pressed(bool down) { button_.set(down); }

  std::optional<Ray> ray() const override;
  Button button() const override { return button_; }
  float click_tolerance() const override;
  glm::vec3 aim() const override;

 private:
  glm::mat4 world_from_eye_{1};
  float half_height_ = 1;  // of the view, a metre from the eye
  glm::vec2 centre_{0};
  glm::vec2 size_{0};
  std::optional<glm::vec2> position_;
  Button button_;
};

}  // namespace vitrine::pointers
