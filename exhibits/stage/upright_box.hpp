#pragma once

#include <cmath>

#include <glm/glm.hpp>

namespace vitrine::exhibits {

/// A box that is turned about the vertical alone.
struct UprightBox {
  glm::vec3 centre{0};
  glm::vec3 half_size{0};
  glm::vec3 front{0, 0, 1};

  bool operator==(const UprightBox&) const = default;

  /// Its own +X: the right of someone who faces its front.
  glm::vec3 across() const { return {front.z, 0, -front.x}; }
  glm::vec3 turned(const glm::vec3& own) const {
    return across() * own.x + glm::vec3(0, own.y, 0) + front * own.z;
  }
  glm::vec3 unturned(const glm::vec3& world) const {
    return {glm::dot(world, across()), world.y, glm::dot(world, front)};
  }
};

inline glm::vec3 front_at(float yaw) {
  return {std::sin(yaw), 0, std::cos(yaw)};
}

}  // namespace vitrine::exhibits
