#pragma once

#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "camera/glide.hpp"
#include "camera/mover.hpp"
#include "camera/moves/gait.hpp"
#include "camera/tick_clock.hpp"

namespace vitrine::camera {

/// One call of `move`, whose command had the facing of `from`.
struct WalkedTick {
  MoveState from;
  MoveInput input;
  MoveState to;
};

class FirstPersonRig;

/// Works out a rig's ticks in its place, as a shared visit does.
class RigDriver {
 public:
  virtual ~RigDriver() = default;
  /// The state after the tick, or nothing if the rig is to walk by itself. It may first `correct`.
  virtual std::optional<MoveState> tick(FirstPersonRig& rig, const MoveInput& input) = 0;
};

/// A visitor on foot. Movement runs in fixed ticks, and looking takes effect at once.
class FirstPersonRig {
 public:
  /// Stands there at once, at rest, cancelling any glide. The pose's height is ignored.
  void place(const Pose& pose, const config::Settings& settings);
  /// Goes back, or on, to exactly this state. Its glide, if it has one, takes the place of any that
  /// is under way, which is otherwise cancelled.
  void restore(const MoveState& state);
  /// Stands at rest with exactly this view, on whatever held the feet up when it was taken.
  void restore_view(const Pose& eye, const WalkableArea& area, const config::Settings& settings);
  /// Faces exactly this way at once.
  void face(double yaw, double pitch);
  /// Radians to the left and upward. During a glide it takes over the facing, not the travel.
  void look(double yaw, double pitch);
  /// Starts a glide, or redirects the one under way.
  void glide_to(const Viewpoint& viewpoint, const WalkableArea& area,
                const config::Settings& settings);
  void cancel_glide();

  /// Lets time pass; `tick_seconds` is exactly one tick. Movement input cancels a glide.
  void advance(double seconds, const MoveInput& input, const WalkableArea& area,
               const config::Settings& settings);
  /// Brings the display's time up to the latest tick.
  void finish_tick() { clock_ = {}; }

  /// For as long as the driver lives.
  void drive_by(std::weak_ptr<RigDriver> driver) { driver_ = std::move(driver); }
  /// The body is in this state at once. The eye keeps its facing, and eases over to it.
  void correct(MoveState state);

  /// The eye at the display's time.
  Pose pose() const;
  /// As of the latest tick.
  const MoveState& state() const { return state_; }
  /// The ticks that the latest `advance` walked; those of a glide are left out.
  std::span<const WalkedTick> walked() const { return walked_; }
  bool gliding() const { return state_.glide.has_value(); }
  /// From 0 to 1: how far to darken the view, during a glide that has no route.
  double fade() const { return state_.glide ? state_.glide->clock().fade() : 0; }
  /// The glides that have ended since the last call.
  std::vector<Arrival> take_arrivals() { return std::exchange(arrivals_, {}); }

 private:
  void tick(const MoveInput& input, const WalkableArea& area, const config::Settings& settings);
  void report_arrival(bool cancelled);

  MoveState state_;
  MoveState previous_;
  double eye_height_ = config::Settings()[config::Setting::sv_eye_height];
  Gait gait_;
  TickClock clock_;
  bool seeking_ground_ = false;  // placed, but not yet shown the area
  bool jump_waiting_ = false;    // pressed in a frame that had no tick
  std::vector<WalkedTick> walked_;
  GlidePathCache glide_path_;
  std::vector<Arrival> arrivals_;
  std::weak_ptr<RigDriver> driver_;
  glm::dvec3 eye_lag_{0};  // what is left of the corrections
};

}  // namespace vitrine::camera
