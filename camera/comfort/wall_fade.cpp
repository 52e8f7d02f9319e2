#include "camera/comfort/wall_fade.hpp"

#include <algorithm>

#include "camera/pose.hpp"

namespace vitrine::camera {

double wall_fade(const WalkableArea& area, const glm::dvec3& head) {
  constexpr double clear_at = 0.16;  // metres from the wall
  constexpr double black_at = 0.06;
  const glm::dvec2 spot = on_floor(head);
  const glm::dvec2 to_edges = glm::min(spot - area.floor().min, area.floor().max - spot);
  double gap = std::min(to_edges.x, to_edges.y);
  Scratch scratch;
  for (const Footprint* footprint :
       area.footprints_in(Extent{spot, spot}.grown(clear_at), scratch)) {
    gap = std::min(gap, std::max(separation(*footprint, spot).distance, head.y - footprint->top));
  }
  return 1 - glm::smoothstep(black_at, clear_at, gap);
}

}  // namespace vitrine::camera
