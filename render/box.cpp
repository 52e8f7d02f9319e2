#include "render/box.hpp"

namespace vitrine::render {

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
  const glm::vec3 centre{transform * glm::vec4(box.centre(), 1)};
  const glm::vec3 half = box.size() * 0.5F;
  glm::vec3 reach{0};
  for (int axis = 0; axis < 3; ++axis) {
    reach += glm::abs(glm::vec3(transform[axis])) * half[axis];
  }
  return {centre - reach, centre + reach};
}

}  // namespace vitrine::render
