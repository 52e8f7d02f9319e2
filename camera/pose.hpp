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

/// Just short of straight up, where yaw would lose its meaning.
inline constexpr double greatest_pitch = glm::radians(89.0);

/// The same angle in (-pi, pi].
double wrap_angle(double radians);

/// Points on the floor are (x, z) pairs, so a `dvec2`'s `y` is the world's z.
inline glm::dvec2 on_floor(const glm::dvec3& point) {
  return {point.x, point.z};
}
inline glm::dvec3 at_height(glm::dvec2 spot, double height) {
  return {spot.x, height, spot.y};
}

/// Unit directions on the floor for one who faces `yaw`.
glm::dvec2 ahead_of(double yaw);
glm::dvec2 right_of(double yaw);

glm::dvec3 look_direction(const Pose& pose);
Pose looking_at(const glm::dvec3& eye, const glm::dvec3& target);

/// The one conversion to and from an eye that looks down -Z, as OpenXR's and glTF's do. Going to a
/// pose drops the roll.
glm::mat4 world_from_eye(const Pose& pose);
Pose pose_of_eye(const glm::mat4& eye);

}  // namespace vitrine::camera
