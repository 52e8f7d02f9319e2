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
  bool run = false;  // the museum and classic profiles ignore these three
  bool jump = false;
  bool crouch = false;

  bool moves() const { return forward != 0 || right != 0 || turn_left != 0; }
};

/// All that the visitor asks for in one tick.
struct MoveCommand {
  double yaw = 0;  // before this tick's turning by key
  double pitch = 0;
  MoveInput input;
};

struct MoveState {
  glm::dvec3 feet{0};
  glm::dvec3 velocity{0};  // metres a second
  double yaw = 0;
  double pitch = 0;
  bool grounded = true;
  glm::dvec2 stride{0};  // the velocity that the legs ask for, before the floor's edge slows it
};

/// One tick. A pure function: the same arguments give the same bits.
MoveState move(const MoveState& state, const MoveCommand& command, const WalkableArea& area,
               const config::Settings& settings);

/// Of every bit of the state, for comparing replays.
std::uint64_t state_hash(const MoveState& state);

}  // namespace vitrine::camera
