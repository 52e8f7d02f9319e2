#include "pointers/gaze_pointer.hpp"

#include <algorithm>
#include <utility>

namespace vitrine::pointers {
namespace {

constexpr float resting_gaze = glm::radians(2.5F);  // no head is stiller than this

}  // namespace

void GazePointer::set_eye(const camera::Pose& eye) {
  ray_ = Ray{glm::vec3(eye.position), glm::vec3(camera::look_direction(eye))};
}

void GazePointer::lose() {
  ray_.reset();
  progress_ = 0;
  if (std::exchange(gripping_, false)) {
    button_.set(false);
  }
}

void GazePointer::dwell(double seconds, double dwell_time, TargetId target, Dwell effect) {
  if (!ray_) {
    return;
  }
  const bool elsewhere = std::exchange(target_, target) != target;
  if (elsewhere || glm::distance(ray_->direction, rest_) > resting_gaze) {
    rest_ = ray_->direction;
    progress_ = 0;
    // A piece that has been clicked can be studied all over without clicking it again.
    spent_ = spent_ && !elsewhere && target != no_target && effect == Dwell::clicks;
    return;
  }
  if (!gripping_ && (spent_ || pressed() || effect == Dwell::nothing)) {
    progress_ = 0;
    return;
  }
  // One long frame, as while something loads, is no sign that the gaze was resting.
  constexpr double greatest_share = 0.25;
  progress_ += std::min(seconds / dwell_time, greatest_share);
  if (progress_ >= 1) {
    progress_ = 0;
    spent_ = true;
    button_.set(true);
    gripping_ = !gripping_ && effect == Dwell::grips;
    button_.set(gripping_);
  }
}

float GazePointer::click_tolerance() const {
  return glm::radians(1.0F);
}

}  // namespace vitrine::pointers
