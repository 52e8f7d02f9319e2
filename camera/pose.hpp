#pragma once

#include <glm/glm.hpp>

namespace vitrine::camera {

/// Where an eye is and where it looks, in metres and radians. +Y is up. Yaw 0 faces +Z and grows to
/// the left; pitch grows upward.
struct Pose {
  glm::dvec3 position{0};
  double yaw = 0;
  double pitch = 0;
};

}  // namespace vitrine::camera
