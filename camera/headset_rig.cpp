#include "camera/headset_rig.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

#include "camera/comfort/dead_zone.hpp"
#include "camera/comfort/reduced_motion.hpp"
#include "camera/comfort/wall_fade.hpp"
#include "camera/moves/ground.hpp"

namespace vitrine::camera {
namespace {

using config::Setting;

constexpr double out_of_sight = glm::radians(35.0);
constexpr double half_blink_seconds = 0.1;
constexpr double vignette_seconds = 0.1;
// A flick of the stick starts further out than it ends, so a trembling thumb makes only one.
constexpr double flick_starts_at = 0.7;
constexpr double flick_ends_below = 0.4;

double moved_towards(double value, double goal, double most) {
  return std::clamp(goal, value - most, value + most);
}

}  // namespace

glm::dvec2 HeadsetRig::head_offset() const {
  return ahead_of(yaw_) * head_.position.z - right_of(yaw_) * head_.position.x;
}

void HeadsetRig::track(const glm::mat4& tracking_from_head) {
  const glm::dvec2 offset = head_offset();
  const double facing = yaw_ + head_.yaw;
  head_ = pose_of_eye(tracking_from_head);
  if (!std::exchange(anchored_, true)) {
    lift_.reset();
    yaw_ = wrap_angle(facing - head_.yaw);
    origin_ += offset - head_offset();
    glide_start_offset_ -= offset - head_offset();
  }
}

void HeadsetRig::turn_about_head(double radians) {
  const glm::dvec2 offset = head_offset();
  yaw_ = wrap_angle(yaw_ + radians);
  origin_ += offset - head_offset();
  glide_start_offset_ -= offset - head_offset();
}

void HeadsetRig::place(const Pose& pose) {
  cancel_glide();
  yaw_ = wrap_angle(pose.yaw - head_.yaw);
  origin_ = on_floor(pose.position) - head_offset();
  last_step_ = glm::dvec2(0);
  state_ = {.feet = at_height(on_floor(pose.position), 0), .yaw = wrap_angle(pose.yaw)};
  last_rise_ = 0;
  gait_ = {};
  arc_.reset();
  seeking_ground_ = true;
}

void HeadsetRig::glide_to(const Viewpoint& viewpoint, const WalkableArea& area,
                          const config::Settings& settings) {
  const Pose head = pose();
  // A seated wearer takes the same way as a standing one, and not round every plinth.
  Pose start = head;
  start.position.y = std::max(head.position.y, settings[Setting::sv_eye_height]);
  const GlideState glide = plan_glide(start, state_.feet.y, viewpoint, area, settings, glide_path_);
  state_.glide = glide;
  jump_due_ = glide.clock().done() || glide.kind == GlideKind::fade ||
              settings.is(Setting::vr_travel, config::VrTravel::blink);
  glide_start_offset_ = head_offset();
  const double end_yaw = glide_path_.path_of(glide, area, settings).end().yaw;
  turn_due_ = std::abs(wrap_angle(end_yaw - head.yaw)) > out_of_sight;
  origin_ = on_floor(head.position) - head_offset();
  last_step_ = state_.stride = glm::dvec2(0);
  state_.velocity = glm::dvec3(0);
  last_rise_ = 0;
  seeking_ground_ = false;
}

void HeadsetRig::cancel_glide() {
  if (gliding()) {
    end_glide(true);
  }
}

void HeadsetRig::end_glide(bool cancelled) {
  state_.glide.reset();
  turn_due_ = jump_due_ = false;
  arrivals_.push_back({pose(), cancelled});
}

void HeadsetRig::advance(double seconds, const Sticks& sticks, const WalkableArea& area,
                         const config::Settings& settings) {
  if (std::exchange(seeking_ground_, false)) {
    state_.feet.y = standing_height(area, origin_ + head_offset(), settings);
  }
  sit_or_stand(settings);
  const bool teleports = sticks.aim && settings.is(Setting::vr_stick, config::VrStick::teleport);
  const glm::dvec2 stick =
      teleports ? glm::dvec2(0) : beyond_dead_zone(sticks.walk, settings[Setting::vr_dead_zone]);
  if (stick != glm::dvec2(0)) {
    cancel_glide();
  }
  const double turning = turn_by_stick(seconds, sticks.turn, settings);
  if (teleports) {
    aim_teleport(sticks, area, settings);
  } else {
    arc_.reset();
  }
  advance_blink(seconds, area, settings);
  if (!gliding()) {
    walk_by_stick(seconds, stick, area, settings);
  } else if (!jump_due_) {
    follow_glide(seconds, area, settings);
  }
  const double motion = gliding() && !jump_due_ ? 1 : std::max(glm::length(stick), turning);
  vignette_ =
      moved_towards(vignette_, motion * settings[Setting::vr_vignette], seconds / vignette_seconds);
  // A glide keeps clear of walls by itself, and may pass over what is as high as a seated head.
  const bool in_walls = settings.on(Setting::sv_collide) && (!gliding() || jump_due_);
  wall_fade_ = in_walls ? wall_fade(area, pose().position) : 0;
}

// The lift is measured once, so that leaning and straightening still move the view.
void HeadsetRig::sit_or_stand(const config::Settings& settings) {
  const bool seated = settings.on(Setting::vr_seated);
  if (std::exchange(seated_, seated) != seated || !lift_) {
    const double height = head_.position.y;
    const double standing = assumed_height_.value_or(height) - height;
    lift_ = seated ? std::max(settings[Setting::sv_eye_height] - height, standing) : standing;
  }
}

// Returns how fast the view is turning, as a share of the fastest.
double HeadsetRig::turn_by_stick(double seconds, double stick, const config::Settings& settings) {
  const bool held = std::abs(stick) >= (turn_held_ ? flick_ends_below : flick_starts_at);
  const bool flicked = !std::exchange(turn_held_, held) && held;
  double rate = 0;
  double turn = 0;
  if (settings.is(Setting::vr_turn, config::VrTurn::smooth)) {
    rate = beyond_dead_zone({stick, 0}, settings[Setting::vr_dead_zone]).x;
    turn = rate * settings.radians(Setting::vr_turn_speed) * seconds;
  } else if (flicked) {
    turn = std::copysign(settings.radians(Setting::vr_snap_turn), stick);
  }
  if (turn != 0) {
    cancel_glide();
    turn_about_head(-turn);
  }
  return std::abs(rate);
}

void HeadsetRig::aim_teleport(const Sticks& sticks, const WalkableArea& area,
                              const config::Settings& settings) {
  if (arc_ ? glm::length(sticks.walk) >= flick_ends_below : sticks.walk.y >= flick_starts_at) {
    cancel_glide();
    arc_ = throw_arc(pose_of_eye(world_from_tracking() * *sticks.aim), pose().position, area,
                     settings);
    return;
  }
  // The arc that was last seen counts, and not where the hand twitched to as the thumb let go.
  if (const std::optional<TeleportArc> arc = std::exchange(arc_, std::nullopt);
      arc && arc->landing) {
    const Pose head = pose();
    // The arc has shown the way to be open, so there is no route to look for.
    glide_to(viewpoint_facing(on_floor(*arc->landing), head.yaw, head.position.y), WalkableArea(),
             settings);
    if (state_.glide) {
      state_.glide->end_height = arc->landing->y;
    }
    jump_due_ = true;
  }
}

void HeadsetRig::walk_by_stick(double seconds, glm::dvec2 stick, const WalkableArea& area,
                               const config::Settings& settings) {
  const MoveCommand command{yaw_ + head_.yaw, head_.pitch, {.forward = stick.y, .right = stick.x}};
  for (int ticks = clock_.advance(seconds); ticks > 0; --ticks) {
    const glm::dvec2 from = origin_ + head_offset();
    state_.feet = at_height(from, state_.feet.y);
    const MoveState before = std::exchange(state_, move(state_, command, area, settings));
    gait_.tick(before, state_, 0, settings);
    last_rise_ = state_.feet.y - before.feet.y;
    last_step_ = on_floor(state_.feet) - from;
    origin_ += last_step_;
  }
}

// The turn and the jump fall in a frame that is wholly black, however long the frames are.
void HeadsetRig::advance_blink(double seconds, const WalkableArea& area,
                               const config::Settings& settings) {
  const bool due = turn_due_ || jump_due_;
  blink_fade_ = moved_towards(blink_fade_, due ? 1 : 0, seconds / half_blink_seconds);
  if (!state_.glide || !due || blink_fade_ < 1) {
    return;
  }
  if (std::exchange(turn_due_, false)) {
    turn_about_head(glide_path_.path_of(*state_.glide, area, settings).end().yaw - pose().yaw);
  }
  if (jump_due_) {
    follow_glide(state_.glide->seconds, area, settings);
  }
}

// A step that the wearer takes meanwhile is absorbed by degrees, so that the head still arrives.
void HeadsetRig::follow_glide(double seconds, const WalkableArea& area,
                              const config::Settings& settings) {
  if (!state_.glide) {
    return;
  }
  GlideState& glide = *state_.glide;
  glide.elapsed += seconds;
  state_.feet = glide.feet(glide_path_.path_of(glide, area, settings));
  origin_ = on_floor(state_.feet) -
            glm::mix(glide_start_offset_, head_offset(), glide.clock().progress());
  if (glide.clock().done() && !turn_due_) {
    end_glide(false);
  }
}

double HeadsetRig::origin_height() const {
  return state_.feet.y - last_rise_ * (1 - clock_.blend()) + gait_.offset(clock_.blend()) +
         lift_.value_or(0);
}

glm::mat4 HeadsetRig::world_from_tracking() const {
  const glm::dvec2 origin = origin_ - last_step_ * (1 - clock_.blend());
  return glm::mat4(glm::rotate(glm::translate(glm::dmat4(1), at_height(origin, origin_height())),
                               yaw_, glm::dvec3(0, 1, 0)));
}

Pose HeadsetRig::pose() const {
  const glm::dvec2 spot = origin_ - last_step_ * (1 - clock_.blend()) + head_offset();
  return {at_height(spot, origin_height() + head_.position.y), wrap_angle(yaw_ + head_.yaw),
          head_.pitch};
}

}  // namespace vitrine::camera
