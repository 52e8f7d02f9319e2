#pragma once

#include "camera/pose.hpp"

namespace vitrine::camera {

/// Where to stand and what to look at. The height of the eye is the visitor's own.
struct Viewpoint {
  glm::dvec2 spot{0};
  glm::dvec3 target{0};
};

/// A level gaze along `yaw`, for a glide to a bare spot.
inline Viewpoint viewpoint_facing(glm::dvec2 spot, double yaw, double eye_height) {
  constexpr double gaze_metres = 3;
  return {spot, at_height(spot + ahead_of(yaw) * gaze_metres, eye_height)};
}

/// The end of a glide. Each glide has exactly one, however often it was redirected.
struct Arrival {
  Pose pose;
  bool cancelled = false;
};

}  // namespace vitrine::camera
