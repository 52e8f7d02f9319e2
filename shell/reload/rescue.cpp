#include "shell/reload/rescue.hpp"

#include <algorithm>

#include "camera/moves/ground.hpp"

namespace vitrine::shell {

std::optional<glm::dvec2> rescue_spot(const camera::WalkableArea& area, const glm::dvec3& feet,
                                      const config::Settings& settings) {
  if (camera::can_stand(area, feet, settings)) {
    return std::nullopt;
  }
  const glm::dvec2 spot = camera::on_floor(feet);
  const glm::dvec2 clear = camera::on_floor(camera::standing_place(area, spot, settings));
  constexpr double longest_blind_walk = 2;  // metres
  if (glm::clamp(spot, area.floor().min, area.floor().max) != spot ||
      glm::distance(spot, clear) > longest_blind_walk) {
    return clear;
  }
  // A body that overlaps a footprint may move in any way that takes it no deeper.
  const double radius = settings[config::Setting::sv_radius];
  const double reach = feet.y + settings[config::Setting::sv_step_height];
  const camera::Extent way{glm::min(spot, clear), glm::max(spot, clear)};
  const auto in_the_way = std::ranges::count_if(
      area.footprints_in(way.grown(radius)), [&](const camera::Footprint* footprint) {
        const double here = camera::separation(*footprint, spot).distance;
        return footprint->stops(reach) &&
               camera::least_separation(*footprint, spot, clear) < std::min(here, radius) - 1e-6;
      });
  return in_the_way > 0 ? std::optional(clear) : std::nullopt;
}

}  // namespace vitrine::shell
