#pragma once

#include "camera/pose.hpp"
#include "camera/walkable_area.hpp"
#include "config/settings.hpp"

// What a body stands on. Any part of its circle over a footprint's top holds it up.
namespace vitrine::camera {

/// The highest top under the body that is no higher than `reach`, or else the floor's 0.
double ground_height(const WalkableArea& area, glm::dvec2 spot, double radius, double reach);

/// The height of a visitor's feet who is put down at `spot`: on a step or a stair, but not on
/// anything that would take a jump.
double standing_height(const WalkableArea& area, glm::dvec2 spot, const config::Settings& settings);

/// Whether a body with its feet there is wholly over the floor and in no footprint.
bool can_stand(const WalkableArea& area, const glm::dvec3& feet, const config::Settings& settings);

/// The feet of a visitor who stands as near to `spot` as there is room.
glm::dvec3 standing_place(const WalkableArea& area, glm::dvec2 spot,
                          const config::Settings& settings);

/// `area` without the steps and stairs that a visitor at `spot` would be standing on.
WalkableArea without_steps(const WalkableArea& area, glm::dvec2 spot,
                           const config::Settings& settings);

}  // namespace vitrine::camera
