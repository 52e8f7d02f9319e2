#include "camera/mover.hpp"

#include <algorithm>
#include <bit>

#include "camera/moves/gliding.hpp"
#include "camera/moves/ground.hpp"
#include "camera/moves/leaps.hpp"
#include "camera/moves/step_allowance.hpp"
#include "camera/moves/stride.hpp"
#include "camera/walk.hpp"

namespace vitrine::camera {
namespace {

using config::Setting;

constexpr double crouched_eye_height = 0.75;
constexpr double step_in_air = 0.05;  // a jump that all but clears an edge does clear it

// The highest top that the body can move on to.
double reach_of(const MoveState& state, const WalkableArea& area,
                const config::Settings& settings) {
  const double step = settings[Setting::sv_step_height] + step_allowance;
  const double lifted = state.feet.y + (state.grounded ? step : std::min(step, step_in_air));
  return std::max(std::min(lifted, highest_feet(state, area, settings)), state.feet.y) + touching;
}

void sweep(MoveState& state, double reach, const WalkableArea& area,
           const config::Settings& settings) {
  const double radius = settings[Setting::sv_radius];
  const glm::dvec2 from = on_floor(state.feet);
  const glm::dvec2 goal =
      from + ease_at_edge(area.floor().grown(-radius), from, state.stride * tick_seconds,
                          settings[Setting::sv_soft_margin]);
  const glm::dvec2 to = walk(area, from, goal, radius, reach);

  // What a wall or the edge stops is spent, so that backing away starts at once.
  state.stride += (to - goal) / tick_seconds;
  state.stride *= glm::dvec2(glm::notEqual(goal, from));
  state.feet = at_height(to, state.feet.y);
  state.velocity = at_height((to - from) / tick_seconds, state.velocity.y);
}

// Feet follow the ground up and down by a step. Over a greater drop they start to fall.
void follow_ground(MoveState& state, double reach, const WalkableArea& area,
                   const config::Settings& settings) {
  const double ground =
      ground_height(area, on_floor(state.feet), settings[Setting::sv_radius], reach);
  const double drop = state.grounded ? settings[Setting::sv_step_height] + step_allowance : 0;
  if (state.feet.y - ground <= drop && state.velocity.y <= 0) {
    land(state, ground);
  } else {
    state.feet.y = std::max(state.feet.y, ground);
    state.grounded = false;
  }
}

// A glide that is cancelled may leave the feet in the air, where there is nothing to jump from.
bool lacks_footing(const MoveState& state, const WalkableArea& area,
                   const config::Settings& settings) {
  const double ground = ground_height(area, on_floor(state.feet), settings[Setting::sv_radius],
                                      reach_of(state, area, settings));
  return state.feet.y - ground > settings[Setting::sv_step_height] + step_allowance;
}

MoveState move_among(MoveState state, const MoveInput& input, const WalkableArea& area,
                     const config::Settings& settings) {
  const double turn = std::clamp(input.turn_left, -1.0, 1.0);
  state.yaw =
      wrap_angle(state.yaw + turn * settings.radians(Setting::sv_turn_speed) * tick_seconds);
  state.pitch = std::clamp(state.pitch, -greatest_pitch, greatest_pitch);

  crouch(state, input.crouch, area, settings);
  if (input.jump && settings.on(Setting::sv_jump_height) && state.grounded) {
    state.grounded = !lacks_footing(state, area, settings);
  }
  // The jump comes before friction, so one made at the moment of landing loses no speed.
  jump(state, input.jump, area, settings);
  const glm::dvec2 wish = wished_velocity(state, input, settings);
  accelerate(state, wish, settings);
  if (!state.grounded) {
    climb_or_fall(state, wish, area, settings);
  }
  const double reach = reach_of(state, area, settings);
  sweep(state, reach, area, settings);
  follow_ground(state, reach, area, settings);
  return state;
}

}  // namespace

double eye_height_of(const MoveState& state, const config::Settings& settings) {
  const double standing = settings[Setting::sv_eye_height];
  return state.crouched ? std::min(standing, crouched_eye_height) : standing;
}

MoveState move(const MoveState& state, const MoveCommand& command, const WalkableArea& area,
               const config::Settings& settings) {
  GlidePathCache cache;
  return move_cached(state, command, area, settings, cache);
}

MoveState move_cached(const MoveState& state, const MoveCommand& command, const WalkableArea& area,
                      const config::Settings& settings, GlidePathCache& cache) {
  MoveState next = state;
  if (next.glide) {
    next.glide->looked = std::max(next.glide->looked, command.looked);
  }
  next.yaw = command.yaw;
  next.pitch = command.pitch;
  if (command.glide_to) {
    start_glide(next, *command.glide_to, area, settings, cache);
  }
  if (cancels_glide(command.input, settings)) {
    next.glide.reset();
  }
  if (next.glide) {
    next.yaw = wrap_angle(next.yaw);
    next.pitch = std::clamp(next.pitch, -greatest_pitch, greatest_pitch);
    advance_glide(next, tick_seconds, area, settings, cache);
    return next;
  }
  return settings.on(Setting::sv_collide)
             ? move_among(next, command.input, area, settings)
             : move_among(next, command.input, WalkableArea(area.floor(), {}), settings);
}

std::uint64_t state_hash(const MoveState& state) {
  const auto number = [](bool flag) { return flag ? 1.0 : 0.0; };
  std::uint64_t hash = 0xcbf29ce484222325;  // FNV-1a
  for (const double field :
       {state.feet.x, state.feet.y, state.feet.z, state.velocity.x, state.velocity.y,
        state.velocity.z, state.yaw, state.pitch, number(state.grounded), state.stride.x,
        state.stride.y, number(state.crouched), number(state.sliding), number(state.climbing),
        number(state.jump_spent), state.kicked_wall.x, state.kicked_wall.y, state.landing_speed}) {
    const auto bits = std::bit_cast<std::uint64_t>(field + 0.0);  // the sum turns -0 into 0
    for (int shift = 0; shift < 64; shift += 8) {
      hash = (hash ^ ((bits >> shift) & 0xff)) * 0x100000001b3;
    }
  }
  return hash;
}

}  // namespace vitrine::camera
