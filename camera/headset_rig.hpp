#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "camera/comfort/teleport_arc.hpp"
#include "camera/glide.hpp"
#include "camera/mover.hpp"
#include "camera/moves/gait.hpp"
#include "camera/tick_clock.hpp"

namespace vitrine::camera {

/// Raw thumbsticks, from -1 to 1. The rig applies the dead zone.
struct Sticks {
  glm::dvec2 walk{0};  // x to the right, y forward
  double turn = 0;     // to the right
  /// The aim pose, in tracking space, of the hand that holds the walking stick. Without it the
  /// stick walks whatever `vr_stick` says, and a teleport that was being aimed is dropped.
  std::optional<glm::mat4> aim;
};

/// Places a headset's tracking space (Y up, the floor at 0) in the world. Every motion is defined
/// for the head, wherever in the room its wearer stands. Only the stick turns the view
/// smoothly, and only if `vr_turn` asks for that.
class HeadsetRig {
 public:
  /// The head, looking down its -Z. Call it before `advance` in each frame that has a valid pose.
  /// The first pose moves the tracking space, so that the head is where `place` put it.
  void track(const glm::mat4& tracking_from_head);
  /// Says that the tracking space has jumped: the next pose is treated as a first one, and a
  /// seated wearer's height is measured again.
  void recentre() { anchored_ = false; }
  /// Where the tracking space has no true floor: how high to take the head to be at a first pose.
  void assume_height(std::optional<double> metres) { assumed_height_ = metres; }
  /// Makes the view black, from which it fades back. It hides a jump.
  void blink() { blink_fade_ = 1; }

  /// Puts the head over the pose's spot, facing its yaw, at once. It cancels any glide.
  void place(const Pose& pose);
  /// Starts or redirects a glide. If the target would end up out of sight, the view turns once,
  /// during a blink. With `vr_travel` at blink, or reduced motion, the whole journey is one blink.
  void glide_to(const Viewpoint& viewpoint, const WalkableArea& area,
                const config::Settings& settings);
  void cancel_glide();

  /// Walks in the head's direction, or aims a teleport and makes it when the stick is let go, and
  /// turns about the head. Each cancels a glide. A teleport arrives as a glide does.
  void advance(double seconds, const Sticks& sticks, const WalkableArea& area,
               const config::Settings& settings);

  /// At the display's time. Multiply eyes and controllers by it.
  glm::mat4 world_from_tracking() const;
  /// The head in the world.
  Pose pose() const;
  const MoveState& state() const { return state_; }
  /// From 0 to 1: how far to darken the edge of the view, and the whole of it, which a
  /// blink does, and a head in a wall.
  double vignette() const { return vignette_; }
  double fade() const { return glm::max(blink_fade_, wall_fade_); }
  /// In the world, while the stick aims one.
  const std::optional<TeleportArc>& teleport_arc() const { return arc_; }
  bool gliding() const { return state_.glide.has_value(); }
  /// The glides that have ended since the last call.
  std::vector<Arrival> take_arrivals() { return std::exchange(arrivals_, {}); }

 private:
  glm::dvec2 head_offset() const;
  void turn_about_head(double radians);
  double origin_height() const;
  void sit_or_stand(const config::Settings& settings);
  double turn_by_stick(double seconds, double stick, const config::Settings& settings);
  void aim_teleport(const Sticks& sticks, const WalkableArea& area,
                    const config::Settings& settings);
  void walk_by_stick(double seconds, glm::dvec2 stick, const WalkableArea& area,
                     const config::Settings& settings);
  void advance_blink(double seconds, const WalkableArea& area, const config::Settings& settings);
  void follow_glide(double seconds, const WalkableArea& area, const config::Settings& settings);
  void end_glide(bool cancelled);

  Pose head_{{0, config::Settings()[config::Setting::sv_eye_height], 0}};  // in tracking space
  bool anchored_ = false;
  glm::dvec2 origin_{0};  // of the tracking space, in the world, as of the latest tick
  double yaw_ = 0;
  glm::dvec2 last_step_{0};
  MoveState state_;
  double last_rise_ = 0;
  Gait gait_;
  bool seeking_ground_ = false;  // placed, but not yet shown the area
  std::optional<double> assumed_height_;
  bool seated_ = false;
  std::optional<double> lift_;  // of the tracking space; absent until it is measured
  TickClock clock_;
  bool turn_held_ = false;
  GlidePathCache glide_path_;
  glm::dvec2 glide_start_offset_{0};
  bool turn_due_ = false;  // these two wait for the dark
  bool jump_due_ = false;
  std::optional<TeleportArc> arc_;
  double vignette_ = 0;
  double blink_fade_ = 0;
  double wall_fade_ = 0;
  std::vector<Arrival> arrivals_;
};

}  // namespace vitrine::camera
