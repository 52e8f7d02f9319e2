#pragma once

#include <glm/glm.hpp>

namespace vitrine::camera {

/// A stick without its drift, rescaled so that it rises from nothing at the dead zone's edge.
inline glm::dvec2 beyond_dead_zone(glm::dvec2 stick, double dead_zone) {
  const double tilt = glm::length(stick);
  if (tilt > dead_zone) {
    return stick / tilt * ((glm::min(tilt, 1.0) - dead_zone) / (1 - dead_zone));
  }
  return glm::dvec2(0);
}

}  // namespace vitrine::camera
