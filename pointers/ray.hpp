#pragma once

#include <glm/glm.hpp>

namespace vitrine::pointers {

struct Ray {
  glm::vec3 origin{0};
  glm::vec3 direction{0, 0, 1};  // of unit length

  glm::vec3 at(float distance) const { return origin + direction * distance; }
};

}  // namespace vitrine::pointers
