#include "camera/moves/stride.hpp"

#include <algorithm>

#include "camera/pose.hpp"

namespace vitrine::camera {
namespace {

using config::Setting;

// As shares of walking speed.
constexpr double crouching_pace = 0.4;
constexpr double sliding_starts_at = 0.75;
constexpr double stopping_pace = 0.3;  // friction bites as if at this speed at least, so it ends

constexpr double sliding_friction = 0.15;  // of the usual

glm::dvec2 ramped(glm::dvec2 stride, glm::dvec2 wish, const config::Settings& settings) {
  const double time = settings[Setting::sv_acceleration_time];
  if (time <= tick_seconds) {
    return wish;
  }
  // The present speed counts too, or a visitor whose speed was just set to 0 would never stop.
  const double speed = std::max(settings[Setting::sv_movement_speed], glm::length(stride));
  const double most = speed * tick_seconds / time;
  const double needed = glm::distance(stride, wish);
  return needed <= most + touching ? wish : stride + (wish - stride) * (most / needed);
}

glm::dvec2 no_faster_than(glm::dvec2 velocity, double limit) {
  const double speed = glm::length(velocity);
  return speed > limit ? velocity * (limit / speed) : velocity;
}

glm::dvec2 after_friction(glm::dvec2 velocity, double rate, double walking_speed) {
  const double speed = glm::length(velocity);
  const double loss = std::max(speed, walking_speed * stopping_pace) * rate * tick_seconds;
  return no_faster_than(velocity, std::max(speed - loss, 0.0));
}

// Only the speed along the wish is limited. That is why turning while strafing gains speed.
glm::dvec2 pushed(glm::dvec2 velocity, glm::dvec2 wish, double rate) {
  const double wished_speed = glm::length(wish);
  if (wished_speed == 0) {
    return velocity;
  }
  const glm::dvec2 direction = wish / wished_speed;
  const double lacking = wished_speed - glm::dot(velocity, direction);
  return velocity + direction * std::clamp(lacking, 0.0, rate * wished_speed * tick_seconds);
}

glm::dvec2 with_momentum(const MoveState& state, glm::dvec2 wish,
                         const config::Settings& settings) {
  const double walking_speed = settings[Setting::sv_movement_speed];
  const double friction = settings[Setting::sv_friction];
  const double on_ground = settings[Setting::sv_ground_acceleration];
  const double in_air = on_ground * settings[Setting::sv_air_control];
  if (!state.grounded) {
    return pushed(state.stride, wish, in_air);
  }
  if (!state.sliding) {
    return pushed(after_friction(state.stride, friction, walking_speed), wish, on_ground);
  }
  // A slide can be steered, but not fed.
  const glm::dvec2 slowed =
      after_friction(state.stride, friction * sliding_friction, walking_speed);
  return no_faster_than(pushed(slowed, wish, in_air), glm::length(slowed));
}

}  // namespace

glm::dvec2 wished_velocity(const MoveState& state, const MoveInput& input,
                           const config::Settings& settings) {
  glm::dvec2 axes = glm::clamp(glm::dvec2(input.right, input.forward), -1.0, 1.0);
  if (settings.on(Setting::sv_even_diagonal)) {
    axes /= std::max(glm::length(axes), 1.0);
  }
  glm::dvec2 speeds(settings[Setting::sv_movement_speed]);
  if (state.crouched) {
    speeds *= crouching_pace;
  } else if (input.run && axes.y > 0) {
    speeds.y = std::max(speeds.y, settings[Setting::sv_run_speed]);
  }
  return right_of(state.yaw) * (axes.x * speeds.x) + ahead_of(state.yaw) * (axes.y * speeds.y);
}

void accelerate(MoveState& state, glm::dvec2 wish, const config::Settings& settings) {
  if (!settings.on(Setting::sv_momentum)) {
    state.sliding = false;
    state.stride = ramped(state.stride, wish, settings);
    return;
  }
  const double least_pace = state.sliding ? crouching_pace : sliding_starts_at;
  state.sliding = settings.on(Setting::sv_slide) && state.grounded && state.crouched &&
                  glm::length(state.stride) > least_pace * settings[Setting::sv_movement_speed];
  state.stride = with_momentum(state, wish, settings);
  const Setting limit = state.grounded ? Setting::sv_top_speed : Setting::sv_max_air_speed;
  if (settings.on(limit)) {
    state.stride = no_faster_than(state.stride, settings[limit]);
  }
}

}  // namespace vitrine::camera
