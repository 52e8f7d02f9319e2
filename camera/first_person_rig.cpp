#include "camera/first_person_rig.hpp"

#include <algorithm>
#include <cmath>

namespace vitrine::camera {
namespace {

// Less than this is the hand settling after a click, and must not spoil the framing.
constexpr double deliberate_look = glm::radians(5.0);

Pose eye_of(const MoveState& state, double eye_height) {
  return {state.feet + glm::dvec3(0, eye_height, 0), state.yaw, state.pitch};
}

}  // namespace

void FirstPersonRig::place(const Pose& pose, const config::Settings& settings) {
  cancel_glide();
  eye_height_ = settings[config::Setting::sv_eye_height];
  state_ = previous_ = {.feet = at_height(on_floor(pose.position), 0),
                        .yaw = wrap_angle(pose.yaw),
                        .pitch = std::clamp(pose.pitch, -greatest_pitch, greatest_pitch)};
}

void FirstPersonRig::look(double yaw, double pitch) {
  if (glide_) {
    look_during_glide_ += std::hypot(yaw, pitch);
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
  eye_height_ = settings[config::Setting::sv_eye_height];
  glide_ = Glide{GlidePath(eye_of(state_, eye_height_), viewpoint, area, settings),
                 GlideClock(settings[config::Setting::cl_glide_time])};
  look_during_glide_ = 0;
  state_.velocity = glm::dvec3(0);
  state_.stride = glm::dvec2(0);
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
  eye_height_ = settings[config::Setting::sv_eye_height];
  if (input.moves()) {
    cancel_glide();
  }
  for (int ticks = clock_.advance(seconds); ticks > 0; --ticks) {
    tick(input, area, settings);
  }
}

void FirstPersonRig::tick(const MoveInput& input, const WalkableArea& area,
                          const config::Settings& settings) {
  previous_ = state_;
  if (!glide_) {
    state_ = move(state_, {state_.yaw, state_.pitch, input}, area, settings);
    return;
  }
  glide_->clock.advance(tick_seconds);
  const Pose eye = glide_->pose();
  state_.feet = at_height(on_floor(eye.position), state_.feet.y);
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
  eye.yaw = wrap_angle(eye.yaw + wrap_angle(previous_.yaw - state_.yaw) * behind);
  eye.pitch += (previous_.pitch - state_.pitch) * behind;
  return eye;
}

}  // namespace vitrine::camera
