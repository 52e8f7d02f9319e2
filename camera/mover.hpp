#pragma once

#include <cstdint>
#include <optional>

#include "camera/glide_state.hpp"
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
  std::optional<Viewpoint> glide_to = std::nullopt;  // starts or redirects a glide, before the tick
  double looked = 0;  // radians in all since the glide began; enough of them take over its facing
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
  std::optional<GlideState> glide = std::nullopt;

  bool operator==(const MoveState&) const = default;
};

/// Above the feet.
double eye_height_of(const MoveState& state, const config::Settings& settings);

/// One tick, on foot or of a glide, which movement input cancels. A pure function: the same
/// arguments give the same bits.
MoveState move(const MoveState& state, const MoveCommand& command, const WalkableArea& area,
               const config::Settings& settings);

/// The same, without searching for a glide's path in each of its ticks.
MoveState move_cached(const MoveState& state, const MoveCommand& command, const WalkableArea& area,
                      const config::Settings& settings, GlidePathCache& cache);

/// Of every bit of the body's state, for comparing replays. The glide is left out, since a
/// recording holds only where a glide has brought the body.
std::uint64_t state_hash(const MoveState& state);

}  // namespace vitrine::camera
