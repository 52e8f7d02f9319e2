#pragma once

#include <cstdint>

#include <glm/glm.hpp>

namespace vitrine::pointers {

/// Names something that can be pointed at. Only whoever picks knows what the bits mean.
using TargetId = std::uint64_t;

/// The target of something that only stops a ray, as a wall does.
inline constexpr TargetId no_target = 0;

struct Hit {
  TargetId target = no_target;
  float distance = 0;
  glm::vec3 point{0};
  bool is_handle = false;  // it is never clicked, so the slightest move of a press drags it
};

}  // namespace vitrine::pointers
