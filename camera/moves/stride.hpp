#pragma once

#include "camera/mover.hpp"

// The level part of a tick: what the legs ask for, before anything is in the way.
namespace vitrine::camera {

/// The velocity that the held keys would settle at.
glm::dvec2 wished_velocity(const MoveState& state, const MoveInput& input,
                           const config::Settings& settings);

/// Brings `stride` and `sliding` one tick on.
void accelerate(MoveState& state, glm::dvec2 wish, const config::Settings& settings);

}  // namespace vitrine::camera
