#pragma once

#include <cstdint>

#include "camera/walkable_area.hpp"
#include "config/settings.hpp"

namespace vitrine::camera {

inline constexpr double tick_seconds = 1.0 / 60;

/// What the visitor holds. Axes run from -1 to 1.
struct MoveInput {
  double forward = 0;
  double right = 0;
  double turn_left = 0;
  bool run = false;  // each of these three needs its setting
  bool jump = false;
  bool crouch = false;

  bool moves() const { return forward != 0 || right != 0 || turn_left != 0; }
  bool operator==(const MoveInput&) const = default;
};

/// All that the visitor asks for in one tick.
struct MoveCommand {
  double yaw = 0;  // before this tick's turning by key
  double pitch = 0;
  MoveInput input;
};

/// All that one tick hands to the next, so a copy is a point that the simulation can go back to.
struct MoveState {
  glm::dvec3 feet{0};
  glm::dvec3 velocity{0};  // metres a second
  double yaw = 0;
  double pitch = 0;
  bool grounded = true;
  glm::dvec2 stride{0};  // the velocity that the legs ask for, before the floor's edge slows it
  bool crouched = false;
  bool sliding = false;
  bool climbing = false;      // up to a ledge
  bool jump_spent = false;    // the key has been held ever since it last jumped
  glm::dvec2 kicked_wall{0};  // the normal of the latest wall jump since leaving the ground
  double landing_speed = 0;   // downward, at the latest landing

  bool operator==(const MoveState&) const = default;
};

/// Above the feet.
double eye_height_of(const MoveState& state, const config::Settings& settings);

/// One tick. A pure function: the same arguments give the same bits.
MoveState move(const MoveState& state, const MoveCommand& command, const WalkableArea& area,
               const config::Settings& settings);

/// Of every bit of the state, for comparing replays.
std::uint64_t state_hash(const MoveState& state);

}  // namespace vitrine::camera
