#include "camera/mover.hpp"

#include <algorithm>
#include <bit>

#include "camera/pose.hpp"
#include "camera/walk.hpp"

namespace vitrine::camera {
namespace {

using config::Setting;

glm::dvec2 wished_velocity(const MoveInput& input, double yaw, const config::Settings& settings) {
  glm::dvec2 axes = glm::clamp(glm::dvec2(input.right, input.forward), -1.0, 1.0);
  if (settings.on(Setting::sv_even_diagonal)) {
    axes /= std::max(glm::length(axes), 1.0);
  }
  return (right_of(yaw) * axes.x + ahead_of(yaw) * axes.y) * settings[Setting::sv_movement_speed];
}

glm::dvec2 accelerated(glm::dvec2 stride, glm::dvec2 wish, const config::Settings& settings) {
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

}  // namespace

MoveState move(const MoveState& state, const MoveCommand& command, const WalkableArea& area,
               const config::Settings& settings) {
  MoveState next = state;
  const double turn = std::clamp(command.input.turn_left, -1.0, 1.0);
  next.yaw =
      wrap_angle(command.yaw + turn * settings.radians(Setting::sv_turn_speed) * tick_seconds);
  next.pitch = std::clamp(command.pitch, -greatest_pitch, greatest_pitch);
  next.stride =
      accelerated(state.stride, wished_velocity(command.input, next.yaw, settings), settings);

  const double radius = settings[Setting::sv_radius];
  const glm::dvec2 from = on_floor(state.feet);
  const glm::dvec2 goal =
      from + ease_at_edge(area.floor().grown(-radius), from, next.stride * tick_seconds,
                          settings[Setting::sv_soft_margin]);
  const glm::dvec2 to = settings.on(Setting::sv_collide)
                            ? walk(area, from, goal, radius)
                            : walk(WalkableArea(area.floor(), {}), from, goal, radius);

  // What a wall or the edge stops is spent, so that backing away starts at once.
  next.stride += (to - goal) / tick_seconds;
  next.stride *= glm::dvec2(glm::notEqual(goal, from));
  next.feet = at_height(to, state.feet.y);
  next.velocity = at_height((to - from) / tick_seconds, 0);
  return next;
}

std::uint64_t state_hash(const MoveState& state) {
  std::uint64_t hash = 0xcbf29ce484222325;  // FNV-1a
  for (const double field : {state.feet.x, state.feet.y, state.feet.z, state.velocity.x,
                             state.velocity.y, state.velocity.z, state.yaw, state.pitch,
                             state.grounded ? 1.0 : 0.0, state.stride.x, state.stride.y}) {
    const auto bits = std::bit_cast<std::uint64_t>(field + 0.0);  // the sum turns -0 into 0
    for (int shift = 0; shift < 64; shift += 8) {
      hash = (hash ^ ((bits >> shift) & 0xff)) * 0x100000001b3;
    }
  }
  return hash;
}

}  // namespace vitrine::camera
