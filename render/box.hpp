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

/// Transforms points. In a loop over vertices it is far quicker than a glm::mat4.
class Affine {
 public:
  explicit Affine(const glm::mat4& transform)
      : x_(transform[0]), y_(transform[1]), z_(transform[2]), shift_(transform[3]) {}

  glm::vec3 operator()(const glm::vec3& point) const {
    return x_ * point.x + y_ * point.y + z_ * point.z + shift_;
  }

 private:
  glm::vec3 x_;
  glm::vec3 y_;
  glm::vec3 z_;
  glm::vec3 shift_;
};

/// The most that a transform stretches any of its axes.
float greatest_scale(const glm::mat4& transform);

/// 0 for a point within the box.
inline float distance_to(const Box& box, const glm::vec3& point) {
  return glm::length(glm::max(glm::max(box.min - point, point - box.max), 0.0F));
}

Box bounds_of(std::span<const glm::vec3> points);

/// The box round a transformed box, which is loose where the transform rotates.
Box transformed(const Box& box, const glm::mat4& transform);

}  // namespace vitrine::render
