#include "camera/moves/gait.hpp"

#include <algorithm>
#include <numbers>

#include "camera/pose.hpp"
#include "camera/trigonometry.hpp"

namespace vitrine::camera {

void Gait::tick(const MoveState& before, const MoveState& after, double bob,
                const config::Settings& settings) {
  constexpr double lag_kept = 0.8;         // in each tick
  constexpr double least_catch_up = 2e-3;  // metres, so that the eye does arrive
  constexpr double sway_change = tick_seconds / 0.15;
  constexpr double strides_a_second = 2.8;  // at walking speed

  // The caller blends the feet between the ticks, but takes the eye's height from the latest.
  const double shrunk = eye_height_of(before, settings) - eye_height_of(after, settings);
  previous_offset_ = offset_ + shrunk;
  lag_ += shrunk + (before.grounded && after.grounded ? before.feet.y - after.feet.y : 0);
  lag_ *= lag_kept;
  lag_ -= std::clamp(lag_, -least_catch_up, least_catch_up);

  const double walking_speed = std::max(settings[config::Setting::sv_movement_speed], 0.1);
  const double pace =
      after.grounded && !after.sliding ? glm::length(on_floor(after.velocity)) / walking_speed : 0;
  sway_ = std::clamp(std::min(pace, 1.0), sway_ - sway_change, sway_ + sway_change);
  phase_ = wrap_angle(phase_ + std::numbers::pi * strides_a_second * tick_seconds * pace);
  const double swing = sine_cosine(phase_).sine;
  offset_ = lag_ - bob * sway_ * swing * swing;
}

}  // namespace vitrine::camera
