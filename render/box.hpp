#pragma once

#include <limits>
#include <span>

#include <glm/glm.hpp>

namespace vitrine::render {

/// An axis-aligned box. It starts empty.
struct Box {
  glm::vec3 min{std::numeric_limits<float>::infinity()};
  glm::vec3 max{-std::numeric_limits<float>::infinity()};

  bool empty() const { return min.x > max.x; }
  glm::vec3 centre() const { return (min + max) * 0.5F; }
  glm::vec3 size() const { return max - min; }

  void include(const glm::vec3& point) {
    min = glm::min(min, point);
    max = glm::max(max, point);
  }
  void include(const Box& other) {
    min = glm::min(min, other.min);
    max = glm::max(max, other.max);
  }
};

Box bounds_of(std::span<const glm::vec3> points);

/// The box round a transformed box, which is loose where the transform rotates.
Box transformed(const Box& box, const glm::mat4& transform);

}  // namespace vitrine::render
