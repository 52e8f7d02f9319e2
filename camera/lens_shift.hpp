#pragma once

#include "camera/pose.hpp"

namespace vitrine::camera {

/// As a photographer's shift lens: the picture is not centred on the axis of the camera.
struct LensShift {
  glm::dvec2 centre{0};  // of the picture, a metre along the axis; +Y is up
  double pitch = 0;      // by which the axis is raised from the gaze

  Pose axis_of(Pose eye) const {
    eye.pitch += pitch;
    return eye;
  }
};

}  // namespace vitrine::camera
