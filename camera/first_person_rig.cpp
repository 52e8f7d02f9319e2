#include "camera/first_person_rig.hpp"

#include <algorithm>

#include "camera/comfort/reduced_motion.hpp"
#include "camera/moves/ground.hpp"

namespace vitrine::camera {
namespace {

// Less than this is the hand settling after a click, and must not spoil the framing.
constexpr double deliberate_look = glm::radians(5.0);

Pose eye_of(const MoveState& state, double eye_height) {
  return {state.feet + glm::dvec3(0, eye_height, 0), state.yaw, state.pitch};
}

}  // namespace

void FirstPersonRig::place(const Pose& pose, const config::Settings& settings) {
  restore({.feet = at_height(on_floor(pose.position), 0)});
  face(pose.yaw, pose.pitch);
  eye_height_ = eye_height_of(state_, settings);
  seeking_ground_ = true;
}

void FirstPersonRig::restore(const MoveState& state) {
  cancel_glide();
  state_ = previous_ = state;
  gait_ = {};
  seeking_ground_ = jump_waiting_ = false;
}

void FirstPersonRig::face(double yaw, double pitch) {
  state_.yaw = previous_.yaw = wrap_angle(yaw);
  state_.pitch = previous_.pitch = std::clamp(pitch, -greatest_pitch, greatest_pitch);
}

void FirstPersonRig::look(double yaw, double pitch) {
  if (glide_) {
    look_during_glide_ += glm::length(glm::dvec2(yaw, pitch));
    if (look_during_glide_ < deliberate_look) {
      return;
    }
  }
  for (MoveState* state : {&state_, &previous_}) {
    state->yaw = wrap_angle(state->yaw + yaw);
    state->pitch = std::clamp(state->pitch + pitch, -greatest_pitch, greatest_pitch);
  }
}

void FirstPersonRig::glide_to(const Viewpoint& viewpoint, const WalkableArea& area,
                              const config::Settings& settings) {
  state_ = {.feet = state_.feet, .yaw = state_.yaw, .pitch = state_.pitch};
  eye_height_ = eye_height_of(state_, settings);
  // The path is level, at the height where it ends, and the feet blend from theirs into it.
  Pose start = eye_of(state_, eye_height_);
  start.position.y = eye_height_ + standing_height(area, viewpoint.spot, settings);
  const WalkableArea ground = without_steps(area, viewpoint.spot, settings);
  glide_ = glide_along(GlidePath(start, viewpoint, ground, settings), settings);
  glide_start_height_ = state_.feet.y;
  glide_end_height_ = standing_height(area, on_floor(glide_->path.end().position), settings);
  look_during_glide_ = 0;
  seeking_ground_ = false;
  if (glide_->clock.done()) {
    follow_glide();
    previous_ = state_;
  }
}

void FirstPersonRig::cancel_glide() {
  if (glide_) {
    end_glide(true);
  }
}

void FirstPersonRig::end_glide(bool cancelled) {
  glide_.reset();
  arrivals_.push_back({eye_of(state_, eye_height_), cancelled});
}

void FirstPersonRig::advance(double seconds, const MoveInput& input, const WalkableArea& area,
                             const config::Settings& settings) {
  if (std::exchange(seeking_ground_, false)) {
    state_.feet.y = previous_.feet.y = standing_height(area, on_floor(state_.feet), settings);
  }
  const bool jumps = input.jump && settings.on(config::Setting::sv_jump_height);
  if (input.moves() || jumps) {
    cancel_glide();
  }
  walked_.clear();
  const int ticks = clock_.advance(seconds);
  for (int i = 0; i < ticks; ++i) {
    MoveInput asked = input;
    asked.jump = std::exchange(jump_waiting_, false) || input.jump;
    tick(asked, area, settings);
  }
  jump_waiting_ = jump_waiting_ || (ticks == 0 && jumps && !state_.jump_spent);
  eye_height_ = eye_height_of(state_, settings);
}

void FirstPersonRig::tick(const MoveInput& input, const WalkableArea& area,
                          const config::Settings& settings) {
  previous_ = state_;
  if (glide_) {
    gait_.tick(state_, state_, bob_depth(settings), settings);
    glide_->clock.advance(tick_seconds);
    follow_glide();
    return;
  }
  state_ = move(state_, {state_.yaw, state_.pitch, input}, area, settings);
  gait_.tick(previous_, state_, bob_depth(settings), settings);
  walked_.push_back({previous_, input, state_});
}

void FirstPersonRig::follow_glide() {
  const Pose eye = glide_->pose();
  const double height = glm::mix(glide_start_height_, glide_end_height_, glide_->clock.progress());
  state_.feet = at_height(on_floor(eye.position), height);
  if (look_during_glide_ < deliberate_look) {
    state_.yaw = eye.yaw;
    state_.pitch = eye.pitch;
  }
  if (glide_->clock.done()) {
    end_glide(false);
  }
}

Pose FirstPersonRig::pose() const {
  const double behind = 1 - clock_.blend();
  Pose eye = eye_of(state_, eye_height_);
  eye.position += (previous_.feet - state_.feet) * behind;
  eye.position.y += gait_.offset(clock_.blend());
  eye.yaw = wrap_angle(eye.yaw + wrap_angle(previous_.yaw - state_.yaw) * behind);
  eye.pitch += (previous_.pitch - state_.pitch) * behind;
  return eye;
}

}  // namespace vitrine::camera
