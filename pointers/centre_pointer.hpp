#pragma once

#include "camera/pose.hpp"
#include "pointers/pointer.hpp"

namespace vitrine::pointers {

/// The reticle at the centre of the screen.
class CentrePointer final : public Pointer {
 public:
  using Pointer::Pointer;

  void set_eye(const camera::Pose& eye) { eye_ = eye; }
  /// Until the next `set_eye`.
  void lose() { eye_.reset(); }
  void set_pressed(bool down) { button_.set(down); }

  std::optional<Ray> ray() const override;
  Button button() const override { return button_; }
  float click_tolerance() const override;

 private:
  std::optional<camera::Pose> eye_;
  Button button_;
};

}  // namespace vitrine::pointers
