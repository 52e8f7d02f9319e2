#pragma once

#include "camera/walkable_area.hpp"

namespace vitrine::camera {

/// How dark the view of a head is, from 0 to 1. It is black before a wall, or whatever bounds the
/// floor, can be seen from inside. Leaning over something lower than the head costs nothing.
double wall_fade(const WalkableArea& area, const glm::dvec3& head);

}  // namespace vitrine::camera
