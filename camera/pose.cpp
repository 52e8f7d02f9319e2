#include "camera/pose.hpp"

#include <cmath>
#include <numbers>

#include "camera/trigonometry.hpp"

namespace vitrine::camera {

double wrap_angle(double radians) {
  const double wrapped = std::remainder(radians, 2 * std::numbers::pi);
  return wrapped <= -std::numbers::pi ? std::numbers::pi : wrapped;
}

glm::dvec2 ahead_of(double yaw) {
  const auto [sine, cosine] = sine_cosine(yaw);
  return {sine, cosine};
}

glm::dvec2 right_of(double yaw) {
  const auto [sine, cosine] = sine_cosine(yaw);
  return {-cosine, sine};
}

glm::dvec3 look_direction(const Pose& pose) {
  const auto [sine, cosine] = sine_cosine(pose.pitch);
  return at_height(ahead_of(pose.yaw) * cosine, sine);
}

Pose looking_at(const glm::dvec3& eye, const glm::dvec3& target) {
  const glm::dvec3 gaze = target - eye;
  return {eye, wrap_angle(arc_tangent(gaze.x, gaze.z)),
          arc_tangent(gaze.y, glm::length(on_floor(gaze)))};
}

glm::mat4 world_from_eye(const Pose& pose) {
  const glm::dvec3 back = -look_direction(pose);
  const glm::dvec3 right = at_height(right_of(pose.yaw), 0);
  return {glm::vec4(right, 0), glm::vec4(glm::cross(back, right), 0), glm::vec4(back, 0),
          glm::vec4(pose.position, 1)};
}

Pose pose_of_eye(const glm::mat4& eye) {
  const glm::dvec3 gaze = -glm::dvec3(eye[2]);
  Pose pose = looking_at(glm::dvec3(0), gaze);
  pose.position = glm::dvec3(eye[3]);
  // Straight up or down, the gaze has no heading, but the eye's right-hand side still has.
  if (glm::length(on_floor(gaze)) < 1e-5) {
    pose.yaw = wrap_angle(arc_tangent(eye[0].z, -eye[0].x));
  }
  return pose;
}

}  // namespace vitrine::camera
