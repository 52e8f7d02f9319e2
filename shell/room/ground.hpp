#pragma once

#include <string>
#include <vector>

#include "camera/pose.hpp"
#include "camera/walkable_area.hpp"
#include "config/settings.hpp"

namespace vitrine::room {

/// What movement needs to know of one scene.
struct Ground {
  std::string scene;  // its id
  camera::WalkableArea area;
  config::Settings settings = config::Settings();  // only the sv_ settings count
  camera::Pose start;
  /// Where a visitor stands to see each exhibit. A glide or a teleport may end only where a route
  /// leads from the visitor, from the start or from one of these.
  std::vector<glm::dvec2> stops;
};

}  // namespace vitrine::room
