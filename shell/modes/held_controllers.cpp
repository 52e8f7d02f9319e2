#include "shell/modes/held_controllers.hpp"

namespace vitrine::shell {

// One that is hidden from the cameras, or that only knows its rotation, still turns in the hand.
// Its aim is compared with that of a second ago at most, so that drift does not add up.
bool HeldControllers::Side::is_used(const ControllerInput& controller, const TrackedPose& aim,
                                    double seconds) {
  const bool turned = earlier_aim && degrees_between(*earlier_aim, aim) > 3;
  seconds_since_earlier += seconds;
  if (turned || !earlier_aim || seconds_since_earlier >= 1) {
    earlier_aim = aim;
    seconds_since_earlier = 0;
  }
  return turned || controller.trigger > 0.2F || controller.menu ||
         glm::length(controller.stick) > 0.5F;
}

void HeldControllers::sift(HeadsetInput& headset, double seconds) {
  for (std::size_t hand = 0; hand < sides_.size(); ++hand) {
    ControllerInput& controller = headset.controllers[hand];
    Side& side = sides_[hand];
    if (!controller.aim) {
      continue;
    }
    // It stays a hand while its joints are lost for a moment, or a pinch would pass for a trigger.
    side.is_bare_hand = controller.simple && (side.is_bare_hand || headset.hands[hand]);
    const bool held = side.is_used(controller, *controller.aim, seconds) || controller.tracked;
    side.seconds_unused = held ? 0 : side.seconds_unused + seconds;
    if (side.is_bare_hand || side.seconds_unused >= patience_seconds) {
      controller = {};
    }
  }
}

}  // namespace vitrine::shell
