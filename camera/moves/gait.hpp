#pragma once

#include "camera/mover.hpp"

namespace vitrine::camera {

/// Softens what the mover does at a stroke, steps and crouches, and adds the bob. It only shifts
/// the eye that is shown, and never feeds back into the simulation.
class Gait {
 public:
  /// One tick, from `before` to `after`. `bob` is the depth of the dip at walking speed, in metres.
  void tick(const MoveState& before, const MoveState& after, double bob,
            const config::Settings& settings);
  /// Metres to add to the eye's height, `blend` of the way from the previous tick to the latest.
  double offset(double blend) const { return glm::mix(previous_offset_, offset_, blend); }

 private:
  double lag_ = 0;
  double sway_ = 0;   // how much of the bob shows, from 0 to 1
  double phase_ = 0;  // radians; pi to a stride
  double offset_ = 0;
  double previous_offset_ = 0;
};

}  // namespace vitrine::camera
