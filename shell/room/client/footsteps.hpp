#pragma once

#include "camera/tick_clock.hpp"
#include "shell/room/client/prediction.hpp"

namespace vitrine::room {

/// Makes a body follow a headset. A real head cannot be stopped, so the body steps after it, and
/// it is the body that walls stop.
class Footsteps {
 public:
  /// `rig` is the state of the headset's rig. It returns where to put a wearer back who has gone
  /// through a wall.
  std::optional<glm::dvec3> advance(double seconds, const camera::Pose& head,
                                    const camera::MoveState& rig, Prediction& body);

 private:
  void follow_glide(int ticks, const camera::Pose& head, const camera::GlideState& glide,
                    Prediction& body);

  camera::TickClock clock_;
  std::optional<glm::dvec2> last_spot_;  // of the head; absent after a glide
  std::optional<camera::GlideState::Ends> glide_;
  double patience_ = 0;  // seconds until the body's being left behind is next mended
};

}  // namespace vitrine::room
