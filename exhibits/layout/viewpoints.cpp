#include <algorithm>
#include <cmath>

#include "exhibits/layout/steps.hpp"

namespace vitrine::exhibits {

bool is_hidden_from(const Berth& berth, const glm::dvec2& spot, const camera::WalkableArea& area) {
  const glm::dvec3 target = berth.placement.to_world(berth.space.view_target);
  const glm::dvec2 end = camera::on_floor(target);
  const glm::dvec2 short_of_end = end + glm::normalize(spot - end) * 0.1;
  const Patch own = patch_of(berth.space.extent, berth.placement);
  const auto hides = [&](const camera::Footprint* footprint) {
    const glm::vec2 local = to_local(own.frame, glm::vec2(footprint->centre));
    const bool is_own = glm::clamp(local, own.min, own.max) == local;
    return !is_own && footprint->top > target.y &&
           camera::least_separation(*footprint, spot, short_of_end) < 0;
  };
  return std::ranges::any_of(area.footprints_in({glm::min(spot, end), glm::max(spot, end)}), hides);
}

camera::Viewpoint clear_viewpoint(const Berth& berth, const camera::WalkableArea& area) {
  const Space& space = berth.space;
  const glm::dvec3 target = berth.placement.to_world(space.view_target);
  const glm::vec2 pivot(space.view_target.x, space.view_target.z);
  const int widest_step = space.mounting == Mounting::standing ? 12 : 4;
  for (int step = 0; step <= widest_step; ++step) {
    for (const float reach : {1.0F, 0.9F, 1.15F, 0.75F, 0.6F, 0.45F}) {
      for (const int side : {-1, 1}) {
        const Placement swung{pivot, glm::radians(15.0F) * static_cast<float>(step * side)};
        const glm::dvec2 spot =
            berth.placement.to_world(swung.to_world((space.view_spot - pivot) * reach));
        if (area.is_clear(spot, design_body_radius) && !is_hidden_from(berth, spot, area)) {
          return {spot, target};
        }
      }
    }
  }
  const glm::dvec2 wanted = berth.placement.to_world(space.view_spot);
  return {area.nearest_clear(wanted, design_body_radius).value_or(wanted), target};
}

}  // namespace vitrine::exhibits
