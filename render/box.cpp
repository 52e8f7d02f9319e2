#include "render/box.hpp"

#include <algorithm>
#include <cmath>

namespace vitrine::render {

float greatest_scale(const glm::mat4& transform) {
  const auto square = [](const glm::dvec3& axis) { return glm::dot(axis, axis); };
  return static_cast<float>(
      std::sqrt(std::max({square(transform[0]), square(transform[1]), square(transform[2])})));
}

Box bounds_of(std::span<const glm::vec3> points) {
  Box box;
  for (const glm::vec3& point : points) {
    box.include(point);
  }
  return box;
}

Box transformed(const Box& box, const glm::mat4& transform) {
  if (box.empty()) {
    return box;
  }
  const glm::vec3 centre = Affine(transform)(box.centre());
  const glm::vec3 half = box.size() * 0.5F;
  const glm::vec3 reach = glm::abs(glm::vec3(transform[0])) * half.x +
                          glm::abs(glm::vec3(transform[1])) * half.y +
                          glm::abs(glm::vec3(transform[2])) * half.z;
  return {centre - reach, centre + reach};
}

}  // namespace vitrine::render
