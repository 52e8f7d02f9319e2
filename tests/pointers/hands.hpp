#pragma once

#include <cmath>

#include "camera/pose.hpp"
#include "pointers/hand_pointer.hpp"

namespace vitrine::pointers {

/// A head that turns by `yaw` radians on a neck 0.1 m above the origin.
inline glm::mat4 level_head(double yaw = 0) {
  return camera::world_from_eye({camera::at_height(camera::ahead_of(yaw) * 0.08, 0.2), yaw});
}

/// A right hand at the end of a level arm that points `degrees` to the left. The thumb's tip is
/// `gap` metres from the index's, and the other three fingers bend by `curl` radians at each joint.
inline HandJoints hand_towards(double degrees, float gap, float curl = 0) {
  const double yaw = glm::radians(degrees);
  const glm::vec3 ahead = camera::at_height(camera::ahead_of(yaw), 0);
  // The shoulder is square to the line from the neck to the hand, and not to the arm.
  const double body_yaw = yaw - std::asin(0.17 / 0.6);
  const glm::vec3 shoulder = camera::at_height(camera::right_of(body_yaw) * 0.17, 0);
  const glm::vec3 knuckle = shoulder + ahead * 0.6F;

  HandJoints joints;
  joints.fill(knuckle - ahead * 0.08F);
  for (std::size_t metacarpal = 6; metacarpal < joints.size(); metacarpal += 5) {
    joints[metacarpal + 1] = knuckle;
    for (std::size_t bone = 1; bone <= 3; ++bone) {
      const float bend = (metacarpal == 6 ? 1 : curl) * static_cast<float>(bone);
      joints[metacarpal + bone + 1] =
          joints[metacarpal + bone] +
          (ahead * std::cos(bend) - glm::vec3(0, std::sin(bend), 0)) * 0.03F;
    }
  }
  joints[5] = joints[10] - ahead * gap;
  return joints;
}

}  // namespace vitrine::pointers
