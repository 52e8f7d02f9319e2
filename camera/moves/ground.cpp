#include "camera/moves/ground.hpp"

#include <algorithm>
#include <utility>

#include "camera/moves/step_allowance.hpp"

namespace vitrine::camera {

using config::Setting;

double ground_height(const WalkableArea& area, glm::dvec2 spot, double radius, double reach) {
  double height = 0;
  Scratch scratch;
  for (const Footprint* footprint : area.footprints_in(Extent{spot, spot}.grown(radius), scratch)) {
    if (!footprint->stops(reach) && separation(*footprint, spot).distance < radius - touching) {
      height = std::max(height, footprint->top);
    }
  }
  return height;
}

double standing_height(const WalkableArea& area, glm::dvec2 spot,
                       const config::Settings& settings) {
  double height = 0;
  for (double below = -1; settings.on(Setting::sv_collide) && height > below;) {
    const double reach = height + settings[Setting::sv_step_height] + step_allowance;
    below = std::exchange(height, ground_height(area, spot, settings[Setting::sv_radius], reach));
  }
  return height;
}

bool can_stand(const WalkableArea& area, const glm::dvec3& feet, const config::Settings& settings) {
  const glm::dvec2 spot = on_floor(feet);
  const double radius = settings[Setting::sv_radius] - touching;
  const Extent body = Extent{spot, spot}.grown(radius);
  Scratch scratch;
  return area.floor().contains(body.min) && area.floor().contains(body.max) &&
         std::ranges::none_of(area.footprints_in(body, scratch), [&](const Footprint* footprint) {
           return footprint->stops(feet.y) && separation(*footprint, spot).distance < radius;
         });
}

glm::dvec3 standing_place(const WalkableArea& area, glm::dvec2 spot,
                          const config::Settings& settings) {
  const double radius = settings[Setting::sv_radius];
  const glm::dvec2 clear = without_steps(area, spot, settings)
                               .nearest_clear(spot, radius)
                               .value_or(area.floor().grown(-radius).nearest(spot));
  return at_height(clear, standing_height(area, clear, settings));
}

WalkableArea without_steps(const WalkableArea& area, glm::dvec2 spot,
                           const config::Settings& settings) {
  return area.above(
      std::max(standing_height(area, spot, settings), settings[Setting::sv_step_height]));
}

}  // namespace vitrine::camera
