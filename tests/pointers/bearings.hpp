#pragma once

#include <cmath>
#include <string>

#include "pointers/router.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::pointers {

/// Degrees of yaw.
inline float bearing_of(const Ray& ray) {
  return glm::degrees(std::atan2(ray.direction.x, ray.direction.z));
}

/// Target 1 lies ahead, 2 to its left, a wall to its right, and nothing beyond the wall.
inline std::optional<Hit> pick_by_bearing(const Ray& ray) {
  const float yaw = bearing_of(ray);
  if (yaw < -30) {
    return std::nullopt;
  }
  return Hit{yaw < -10 ? no_target : yaw < 10 ? 1 : 2, 3, ray.at(3)};
}

inline std::string spelled(const std::vector<PointerEvent>& events) {
  const std::vector<std::string> names{"enter",   "leave", "press", "drag",
                                       "release", "click", "cancel"};
  std::string text;
  for (const PointerEvent& event : events) {
    text += (text.empty() ? "" : " ") + names[static_cast<std::size_t>(event.action)] +
            std::to_string(event.target());
  }
  return text;
}

inline std::string frame_of(Router& router, const std::vector<Pointer*>& pointers) {
  return spelled(router.update(pointers, pick_by_bearing));
}

}  // namespace vitrine::pointers
