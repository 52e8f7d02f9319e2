#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "camera/glide.hpp"
#include "camera/mover.hpp"
#include "camera/tick_clock.hpp"

namespace vitrine::camera {

/// Raw thumbsticks, from -1 to 1. The rig applies the dead zone.
struct Sticks {
  glm::dvec2 walk{0};  // x to the right, y forward
  double turn = 0;     // to the right
};

/// Places a headset's tracking space (Y up, the floor at 0) in the world. Every motion is defined
/// for the head, wherever in the room its wearer stands, and the view never turns smoothly.
class HeadsetRig {
 public:
  /// The head, looking down its -Z. Call it before `advance` in each frame that has a valid pose.
  /// The first pose moves the tracking space, so that the head is where `place` put it.
  void track(const glm::mat4& tracking_from_head);
  /// Says that the tracking space has jumped: the next pose is treated as a first one.
  void recentre() { anchored_ = false; }

  /// Puts the head over the pose's spot, facing its yaw, at once. It cancels any glide.
  void place(const Pose& pose);
  /// Starts or redirects a glide. If the target would end up out of sight, the view turns once,
  /// during a blink.
  void glide_to(const Viewpoint& viewpoint, const WalkableArea& area,
                const config::Settings& settings);
  void cancel_glide();

  /// Walks in the head's direction and snap-turns about the head. Either cancels a glide.
  void advance(double seconds, const Sticks& sticks, const WalkableArea& area,
               const config::Settings& settings);

  /// At the display's time. Multiply eyes and controllers by it.
  glm::mat4 world_from_tracking() const;
  /// The head in the world.
  Pose pose() const;
  const MoveState& state() const { return state_; }
  /// From 0 to 1: how far to darken the edge of the view, and the whole of it.
  double vignette() const { return vignette_; }
  double fade() const { return fade_; }
  bool gliding() const { return glide_.has_value(); }
  /// The glides that have ended since the last call.
  std::vector<Arrival> take_arrivals() { return std::exchange(arrivals_, {}); }

 private:
  glm::dvec2 head_offset() const;
  void turn_about_head(double radians);
  void snap_turn(double stick, const config::Settings& settings);
  void walk_by_stick(double seconds, glm::dvec2 stick, const WalkableArea& area,
                     const config::Settings& settings);
  void advance_blink(double seconds);
  void advance_glide(double seconds);
  void end_glide(bool cancelled);

  Pose head_{{0, config::Settings()[config::Setting::sv_eye_height], 0}};  // in tracking space
  bool anchored_ = false;
  glm::dvec2 origin_{0};  // of the tracking space, in the world, as of the latest tick
  double yaw_ = 0;
  glm::dvec2 last_step_{0};
  MoveState state_;
  TickClock clock_;
  bool turn_held_ = false;
  std::optional<Glide> glide_;
  glm::dvec2 glide_start_offset_{0};
  bool blink_due_ = false;
  double vignette_ = 0;
  double fade_ = 0;
  std::vector<Arrival> arrivals_;
};

}  // namespace vitrine::camera
