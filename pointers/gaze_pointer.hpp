#pragma once

#include "camera/pose.hpp"
#include "pointers/hit.hpp"
#include "pointers/pointer.hpp"

namespace vitrine::pointers {

/// What resting the gaze on something does.
enum class Dwell {
  nothing,
  clicks,  // once, until the gaze has been elsewhere
  grips,   // presses and holds; the head then drags, and resting again lets go
};

/// The head, for a visitor with no controller or hand. It presses by holding still.
class GazePointer final : public Pointer {
 public:
  using Pointer::Pointer;

  void set_eye(const camera::Pose& eye);
  /// Until the next `set_eye`. It lets go of what it gripped.
  void lose();
  /// Lets time pass, after `set_eye` in each frame. `target` is what the router last found hovered,
  /// and may be `no_target`, as the floor is.
  void dwell(double seconds, double dwell_time, TargetId target, Dwell effect);
  /// From 0 to 1, for drawing a ring that fills.
  float progress() const { return static_cast<float>(progress_); }
  /// For a switch, or a headset's own button, which needs no waiting.
  void set_pressed(bool down) { button_.set(down); }

  std::optional<Ray> ray() const override { return ray_; }
  Button button() const override { return button_; }
  float click_tolerance() const override;

 private:
  std::optional<Ray> ray_;
  Button button_;
  TargetId target_ = no_target;
  glm::vec3 rest_{0};  // the direction in which the gaze came to rest
  double progress_ = 0;
  bool spent_ = false;
  bool gripping_ = false;
};

}  // namespace vitrine::pointers
