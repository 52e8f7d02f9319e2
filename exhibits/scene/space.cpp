#include "exhibits/scene/space.hpp"

#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

namespace vitrine::exhibits {

glm::vec2 Placement::front() const {
  return {std::sin(yaw), std::cos(yaw)};
}

glm::vec2 Placement::to_world(const glm::vec2& local) const {
  const glm::vec2 ahead = front();
  return position + glm::vec2(ahead.y, -ahead.x) * (local.x * scale) + ahead * (local.y * scale);
}

glm::vec3 Placement::to_world(const glm::vec3& local) const {
  const glm::vec2 spot = to_world(glm::vec2(local.x, local.z));
  return {spot.x, local.y * scale + lift, spot.y};
}

glm::mat4 Placement::matrix() const {
  const glm::mat4 moved = glm::translate(glm::mat4(1), {position.x, lift, position.y});
  return glm::scale(glm::rotate(moved, yaw, {0, 1, 0}), glm::vec3(scale));
}

}  // namespace vitrine::exhibits
