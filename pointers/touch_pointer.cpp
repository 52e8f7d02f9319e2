#include "pointers/touch_pointer.hpp"

namespace vitrine::pointers {

void TouchPointer::set_view(const camera::Pose& eye, double vertical_fov, glm::vec2 size,
                            const camera::LensShift& shift) {
  cursor_.set_view(eye, vertical_fov, size, shift);
}

void TouchPointer::lose() {
  waiting_.clear();
  fingers_.clear();
  cursor_.lose();
  cursor_.set_pressed(false);
}

void TouchPointer::advance() {
  motion_ = glm::vec2(0);
  pinch_ = 1;
  if (fingers_.empty()) {
    cursor_.lose();  // a lifted finger kept its ray for one frame, to be released with
  }
  bool landed = false;
  while (!waiting_.empty()) {
    const Change change = waiting_.front();
    const bool known = fingers_.contains(change.finger);
    if (landed && cursor_.pressed() && known && change.position &&
        *change.position != fingers_[change.finger]) {
      return;
    }
    landed = landed || fingers_.empty();
    waiting_.pop_front();
    apply(change);
    if (known && fingers_.empty()) {
      return;
    }
  }
}

void TouchPointer::apply(const Change& change) {
  const auto finger = fingers_.find(change.finger);
  if (!change.position) {
    if (finger != fingers_.end()) {
      fingers_.erase(finger);
      cursor_.set_pressed(false);
    }
  } else if (finger == fingers_.end()) {
    fingers_.emplace(change.finger, *change.position);
    cursor_.move_to(*change.position);
    cursor_.set_pressed(fingers_.size() == 1);
    if (fingers_.size() > 1) {
      cursor_.lose();
    }
  } else {
    if (cursor_.pressed()) {
      motion_ += *change.position - finger->second;
      cursor_.move_to(*change.position);
    }
    const float before = spread();
    finger->second = *change.position;
    pinch_ *= before > 0 && spread() > 0 ? spread() / before : 1;
  }
}

float TouchPointer::spread() const {
  return fingers_.size() == 2 ? glm::distance(fingers_.begin()->second, fingers_.rbegin()->second)
                              : 0;
}

std::optional<glm::vec2> TouchPointer::pinch_centre() const {
  if (fingers_.size() != 2) {
    return std::nullopt;
  }
  return (fingers_.begin()->second + fingers_.rbegin()->second) / 2.0F;
}

// A fingertip rolls as it lands.
float TouchPointer::click_tolerance() const {
  return 2.5F * cursor_.click_tolerance();
}

}  // namespace vitrine::pointers
