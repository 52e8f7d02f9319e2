#include "pointers/controller_pointer.hpp"

#include "camera/pose.hpp"

namespace vitrine::pointers {

void ControllerPointer::set_aim(const glm::mat4& world_from_aim) {
  const camera::Pose pose = camera::pose_of_eye(world_from_aim);
  ray_ = Ray{glm::vec3(pose.position), glm::vec3(camera::look_direction(pose))};
}

void ControllerPointer::set_trigger(float pull) {
  constexpr float presses_at = 0.6F;
  constexpr float releases_at = 0.4F;
  button_.set(pull >= (button_.pressed() ? releases_at : presses_at));
}

// Pulling a trigger dips the hand.
float ControllerPointer::click_tolerance() const {
  return glm::radians(4.0F);
}

void ControllerPointer::feedback(Feedback moment) {
  const HapticPulse pulse = moment == Feedback::hover    ? HapticPulse{0.15F, 0.01F}
                            : moment == Feedback::detent ? HapticPulse{0.3F, 0.008F}
                            : moment == Feedback::press  ? HapticPulse{0.4F, 0.015F}
                                                         : HapticPulse{0.6F, 0.03F};
  if (!pulse_ || pulse.amplitude > pulse_->amplitude) {
    pulse_ = pulse;
  }
}

}  // namespace vitrine::pointers
