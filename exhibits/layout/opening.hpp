#pragma once

#include "camera/pose.hpp"

namespace vitrine::exhibits {

/// Where a visitor who enters a scene begins.
struct Opening {
  camera::Pose start;  // on foot, and clear
  glm::dvec3 orbit_eye{0};
  glm::dvec3 orbit_centre{0};
  double greatest_orbit_distance = 30;
};

}  // namespace vitrine::exhibits
