#include "camera/headset_rig.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

namespace vitrine::camera {
namespace {

constexpr double out_of_sight = glm::radians(35.0);
constexpr double half_blink_seconds = 0.1;
constexpr double vignette_seconds = 0.1;
constexpr double snap_at = 0.7;
constexpr double snap_again_below = 0.4;

// Rescaled, so that speed rises from nothing at the dead zone's edge.
glm::dvec2 beyond_dead_zone(glm::dvec2 stick, double dead_zone) {
  const double tilt = glm::length(stick);
  if (tilt > dead_zone) {
    return stick / tilt * ((std::min(tilt, 1.0) - dead_zone) / (1 - dead_zone));
  }
  return glm::dvec2(0);
}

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
}

void HeadsetRig::glide_to(const Viewpoint& viewpoint, const WalkableArea& area,
                          const config::Settings& settings) {
  const Pose head = pose();
  glide_ = Glide{GlidePath(head, viewpoint, area, settings),
                 GlideClock(settings[config::Setting::cl_glide_time])};
  glide_start_offset_ = head_offset();
  blink_due_ = std::abs(wrap_angle(glide_->path.end().yaw - head.yaw)) > out_of_sight;
  origin_ = on_floor(head.position) - head_offset();
  last_step_ = state_.stride = glm::dvec2(0);
  state_.velocity = glm::dvec3(0);
}

void HeadsetRig::cancel_glide() {
  if (glide_) {
    end_glide(true);
  }
}

void HeadsetRig::end_glide(bool cancelled) {
  glide_.reset();
  blink_due_ = false;
  arrivals_.push_back({pose(), cancelled});
}

void HeadsetRig::advance(double seconds, const Sticks& sticks, const WalkableArea& area,
                         const config::Settings& settings) {
  const glm::dvec2 stick = beyond_dead_zone(sticks.walk, settings[config::Setting::vr_dead_zone]);
  if (stick != glm::dvec2(0)) {
    cancel_glide();
  }
  snap_turn(sticks.turn, settings);
  advance_blink(seconds);
  if (glide_) {
    advance_glide(seconds);
  } else {
    walk_by_stick(seconds, stick, area, settings);
  }
  const double motion = glide_ ? 1 : glm::length(stick);
  vignette_ = moved_towards(vignette_, motion * settings[config::Setting::vr_vignette],
                            seconds / vignette_seconds);
}

void HeadsetRig::snap_turn(double stick, const config::Settings& settings) {
  const bool held = std::abs(stick) >= (turn_held_ ? snap_again_below : snap_at);
  if (held && !turn_held_ && settings.on(config::Setting::vr_snap_turn)) {
    cancel_glide();
    turn_about_head(-std::copysign(settings.radians(config::Setting::vr_snap_turn), stick));
  }
  turn_held_ = held;
}

void HeadsetRig::walk_by_stick(double seconds, glm::dvec2 stick, const WalkableArea& area,
                               const config::Settings& settings) {
  const MoveCommand command{yaw_ + head_.yaw, head_.pitch, {.forward = stick.y, .right = stick.x}};
  for (int ticks = clock_.advance(seconds); ticks > 0; --ticks) {
    const glm::dvec2 from = origin_ + head_offset();
    state_.feet = at_height(from, 0);
    state_ = move(state_, command, area, settings);
    last_step_ = on_floor(state_.feet) - from;
    origin_ += last_step_;
  }
}

// The turn falls in a frame that is wholly black, however long the frames are.
void HeadsetRig::advance_blink(double seconds) {
  fade_ = moved_towards(fade_, blink_due_ ? 1 : 0, seconds / half_blink_seconds);
  if (blink_due_ && fade_ == 1) {
    turn_about_head(glide_->path.end().yaw - pose().yaw);
    blink_due_ = false;
  }
}

// A step that the wearer takes meanwhile is absorbed by degrees, so that the head still arrives.
void HeadsetRig::advance_glide(double seconds) {
  glide_->clock.advance(seconds);
  const glm::dvec2 spot = on_floor(glide_->pose().position);
  origin_ = spot - glm::mix(glide_start_offset_, head_offset(), glide_->clock.progress());
  state_.feet = at_height(spot, 0);
  if (glide_->clock.done() && !blink_due_) {
    end_glide(false);
  }
}

glm::mat4 HeadsetRig::world_from_tracking() const {
  const glm::dvec2 origin = origin_ - last_step_ * (1 - clock_.blend());
  return glm::mat4(
      glm::rotate(glm::translate(glm::dmat4(1), at_height(origin, 0)), yaw_, glm::dvec3(0, 1, 0)));
}

Pose HeadsetRig::pose() const {
  const glm::dvec2 spot = origin_ - last_step_ * (1 - clock_.blend()) + head_offset();
  return {at_height(spot, head_.position.y), wrap_angle(yaw_ + head_.yaw), head_.pitch};
}

}  // namespace vitrine::camera
