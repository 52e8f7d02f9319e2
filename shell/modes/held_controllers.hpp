#pragma once

#include <array>

#include "shell/input/input.hpp"

namespace vitrine::shell {

/// Tells which of the controllers that a runtime reports are really in a hand. The others would
/// keep bare hands and the gaze from pointing.
class HeldControllers {
 public:
  /// Clears a controller that is a bare hand under another name, and one that has been neither
  /// tracked nor used for a second.
  void sift(HeadsetInput& headset, double seconds);

 private:
  static constexpr double patience_seconds = 1;

  struct Side {
    bool is_bare_hand = false;
    double seconds_unused = patience_seconds;
    std::optional<TrackedPose> earlier_aim;
    double seconds_since_earlier = 0;

    bool is_used(const ControllerInput& controller, const TrackedPose& aim, double seconds);
  };

  std::array<Side, 2> sides_;
};

}  // namespace vitrine::shell
