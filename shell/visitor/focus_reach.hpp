#pragma once

#include "camera/pose.hpp"

namespace vitrine::shell {

/// Whether an eye that arrived to look at `target` has left it. Stepping closer, shifting one's
/// feet and circling in orbit are all still looking at the piece.
inline bool has_left_focus(const glm::dvec3& eye, const glm::dvec3& arrived_at,
                           const glm::dvec3& target, bool on_foot) {
  constexpr double shuffle_metres = 0.5;
  const double remoteness = glm::distance(eye, target) / glm::distance(arrived_at, target);
  const double walked = glm::distance(camera::on_floor(eye), camera::on_floor(arrived_at));
  return on_foot ? remoteness > 1 && walked > shuffle_metres : remoteness > 2;
}

}  // namespace vitrine::shell
