#pragma once

#include "camera/walkable_area.hpp"

namespace vitrine::camera {

/// Sweeps a circle towards `to`, sliding along faces and the floor's edge and round corners, and
/// returns where it ends: exactly `to` if nothing is in the way. A body that starts clear ends
/// clear. One that starts in a footprint or off the floor may back out or move along, but never
/// gets deeper, and is not thrown out. It passes over footprints no higher than `reach`.
glm::dvec2 walk(const WalkableArea& area, glm::dvec2 from, glm::dvec2 to, double radius,
                double reach = -1);

/// Shortens the outward part of a step so that speed fades to nothing over the last `margin` metres
/// before `limit`, the extent that the body's centre keeps to. Apply it before `walk`.
glm::dvec2 ease_at_edge(const Extent& limit, glm::dvec2 from, glm::dvec2 step, double margin);

}  // namespace vitrine::camera
