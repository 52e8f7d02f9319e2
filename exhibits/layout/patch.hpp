#pragma once

#include "camera/footprint.hpp"
#include "exhibits/scene/space.hpp"

namespace vitrine::exhibits {

/// A rectangle on the floor, given as (x, z) in a frame.
struct Patch {
  Placement frame;
  glm::vec2 min{0};
  glm::vec2 max{0};

  Patch grown(float margin) const { return {frame, min - margin, max + margin}; }
};

glm::vec2 to_local(const Placement& frame, const glm::vec2& point);
/// A placement that is given within `frame`, in the world.
Placement within(const Placement& frame, const Placement& local);
Furniture within(const Placement& frame, Furniture local);
/// The yaw of a front that faces along `direction`.
float yaw_towards(const glm::vec2& direction);

Patch patch_of(const Furniture& furniture);
Patch patch_of(const render::Box& box, const Placement& frame);
/// From an exhibit to its viewpoint, and wide enough for a visitor.
Patch sight_lane(const Space& space, const Placement& frame);

/// The smallest patch in `frame` that holds `patch`.
Patch bounds_in(const Placement& frame, const Patch& patch);
/// Patches that only touch do not overlap.
bool overlap(const Patch& a, const Patch& b);
/// The size of the smallest floor about the origin that holds the patch.
glm::vec2 floor_for(const Patch& patch);

camera::Footprint footprint_of(const Furniture& furniture);

}  // namespace vitrine::exhibits
