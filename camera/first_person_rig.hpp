#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "camera/glide.hpp"
#include "camera/mover.hpp"
#include "camera/tick_clock.hpp"

namespace vitrine::camera {

/// A visitor on foot. Movement runs in fixed ticks, and looking takes effect at once.
class FirstPersonRig {
 public:
  /// Stands there at once, at rest, cancelling any glide. The pose's height is ignored.
  void place(const Pose& pose, const config::Settings& settings);
  /// Radians to the left and upward. During a glide it takes over the facing, not the travel.
  void look(double yaw, double pitch);
  /// Starts a glide, or redirects the one under way.
  void glide_to(const Viewpoint& viewpoint, const WalkableArea& area,
                const config::Settings& settings);
  void cancel_glide();

  /// Lets time pass; `tick_seconds` is exactly one tick. Movement input cancels a glide.
  void advance(double seconds, const MoveInput& input, const WalkableArea& area,
               const config::Settings& settings);

  /// The eye at the display's time.
  Pose pose() const;
  /// As of the latest tick.
  const MoveState& state() const { return state_; }
  bool gliding() const { return glide_.has_value(); }
  /// The glides that have ended since the last call.
  std::vector<Arrival> take_arrivals() { return std::exchange(arrivals_, {}); }

 private:
  void tick(const MoveInput& input, const WalkableArea& area, const config::Settings& settings);
  void end_glide(bool cancelled);

  MoveState state_;
  MoveState previous_;
  double eye_height_ = config::Settings()[config::Setting::sv_eye_height];
  TickClock clock_;
  std::optional<Glide> glide_;
  double look_during_glide_ = 0;  // radians in all
  std::vector<Arrival> arrivals_;
};

}  // namespace vitrine::camera
