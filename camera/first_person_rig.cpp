#include "camera/first_person_rig.hpp"

#include <algorithm>
#include <cmath>

#include "camera/comfort/reduced_motion.hpp"
#include "camera/moves/gliding.hpp"
#include "camera/moves/ground.hpp"

namespace vitrine::camera {
namespace {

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
  const MoveState wanted = state;  // it may be this rig's own
  if (!wanted.glide) {
    cancel_glide();
  }
  state_ = previous_ = wanted;
  glide_path_.clear();
  gait_ = {};
  eye_lag_ = glm::dvec3(0);
  seeking_ground_ = jump_waiting_ = false;
}

void FirstPersonRig::restore_view(const Pose& eye, const WalkableArea& area,
                                  const config::Settings& settings) {
  using config::Setting;
  place(eye, settings);
  seeking_ground_ = false;
  if (settings.on(Setting::sv_collide)) {
    // The slack is for an eye that was bobbing, or still easing up a step.
    const double reach = eye.position.y - eye_height_ + settings[Setting::sv_step_height];
    state_.feet.y = previous_.feet.y =
        ground_height(area, on_floor(eye.position), settings[Setting::sv_radius], reach);
  }
}

void FirstPersonRig::correct(MoveState state) {
  constexpr double longest_eased = 3;  // metres; a longer slide would be worse than a cut
  const glm::dvec3 shift = state.feet - state_.feet;
  previous_.feet += shift;
  eye_lag_ = glm::length(eye_lag_ - shift) > longest_eased ? glm::dvec3(0) : eye_lag_ - shift;
  state.yaw = state_.yaw;
  state.pitch = state_.pitch;
  if (!state.glide) {
    cancel_glide();
  }
  state_ = state;
}

void FirstPersonRig::face(double yaw, double pitch) {
  state_.yaw = previous_.yaw = wrap_angle(yaw);
  state_.pitch = previous_.pitch = std::clamp(pitch, -greatest_pitch, greatest_pitch);
}

void FirstPersonRig::look(double yaw, double pitch) {
  if (state_.glide) {
    state_.glide->looked += glm::length(glm::dvec2(yaw, pitch));
    if (state_.glide->steers()) {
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
  start_glide(state_, viewpoint, area, settings, glide_path_);
  eye_height_ = eye_height_of(state_, settings);
  seeking_ground_ = jump_waiting_ = false;
  if (!state_.glide) {
    previous_ = state_;
    report_arrival(false);
  }
}

void FirstPersonRig::cancel_glide() {
  if (std::exchange(state_.glide, std::nullopt)) {
    report_arrival(true);
  }
}

void FirstPersonRig::report_arrival(bool cancelled) {
  arrivals_.push_back({eye_of(state_, eye_height_), cancelled});
}

void FirstPersonRig::advance(double seconds, const MoveInput& input, const WalkableArea& area,
                             const config::Settings& settings) {
  if (std::exchange(seeking_ground_, false)) {
    state_.feet.y = previous_.feet.y = standing_height(area, on_floor(state_.feet), settings);
  }
  const bool jumps = input.jump && settings.on(config::Setting::sv_jump_height);
  if (cancels_glide(input, settings)) {
    cancel_glide();
  }
  constexpr double easing_seconds = 0.1;
  constexpr double unseen_metres = 1e-4;
  eye_lag_ *= glm::length(eye_lag_) > unseen_metres ? std::exp(-seconds / easing_seconds) : 0;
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
  const std::shared_ptr<RigDriver> driver = driver_.lock();
  const std::optional<MoveState> driven = driver ? driver->tick(*this, input) : std::nullopt;
  previous_ = state_;
  state_ =
      driven ? *driven
             : move_cached(state_, {state_.yaw, state_.pitch, input}, area, settings, glide_path_);
  if (!previous_.glide) {
    gait_.tick(previous_, state_, bob_depth(settings), settings);
    walked_.push_back({previous_, input, state_});
    return;
  }
  gait_.tick(previous_, previous_, bob_depth(settings), settings);  // a glide has no steps
  if (!state_.glide) {
    report_arrival(false);
  }
}

Pose FirstPersonRig::pose() const {
  const double behind = 1 - clock_.blend();
  Pose eye = eye_of(state_, eye_height_);
  eye.position += (previous_.feet - state_.feet) * behind + eye_lag_;
  eye.position.y += gait_.offset(clock_.blend());
  eye.yaw = wrap_angle(eye.yaw + wrap_angle(previous_.yaw - state_.yaw) * behind);
  eye.pitch += (previous_.pitch - state_.pitch) * behind;
  return eye;
}

}  // namespace vitrine::camera
