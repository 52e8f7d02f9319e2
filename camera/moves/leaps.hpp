#pragma once

#include "camera/mover.hpp"

// The upright part of a tick: crouching, jumping, climbing and falling.
namespace vitrine::camera {

/// The highest that the feet can be with the head under the ceiling.
double highest_feet(const MoveState& state, const WalkableArea& area,
                    const config::Settings& settings);

/// Crouches, or stands up if there is room.
void crouch(MoveState& state, bool held, const WalkableArea& area,
            const config::Settings& settings);

/// Leaves the ground, or kicks off a wall, if the key asks for it.
void jump(MoveState& state, bool held, const WalkableArea& area, const config::Settings& settings);

/// Moves a body that is in the air up or down by one tick: up to a ledge that `wish` pushes at, or
/// else under gravity as far as the ground or the ceiling.
void climb_or_fall(MoveState& state, glm::dvec2 wish, const WalkableArea& area,
                   const config::Settings& settings);

/// Puts the body on ground of that height.
void land(MoveState& state, double height);

}  // namespace vitrine::camera
