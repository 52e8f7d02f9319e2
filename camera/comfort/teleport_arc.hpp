#pragma once

#include <optional>
#include <vector>

#include "camera/pose.hpp"
#include "camera/walkable_area.hpp"
#include "config/settings.hpp"

namespace vitrine::camera {

struct TeleportArc {
  /// From the hand to the first thing that the arc meets; at least two.
  std::vector<glm::dvec3> points;
  /// Where the feet would stand. Absent if the arc does not end on clear floor or a step.
  std::optional<glm::dvec3> landing;
};

/// The flight of a ball thrown along `aim`. It passes over furniture, but neither through nor over
/// a wall, even if the hand has been put through one that `head` is behind.
TeleportArc throw_arc(const Pose& aim, const glm::dvec3& head, const WalkableArea& area,
                      const config::Settings& settings);

}  // namespace vitrine::camera
