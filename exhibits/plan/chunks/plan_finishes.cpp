#include "exhibits/plan/chunks/plan_finishes.hpp"

#include "exhibits/stage/gallery/flagstones.hpp"
#include "exhibits/stage/gallery/timber.hpp"
#include "exhibits/stage/gallery/walls.hpp"
#include "exhibits/stage/surround.hpp"

namespace vitrine::exhibits {
namespace {

// Every floor reflects the walls of one typical room, so enlarged that only the direction counts.
std::shared_ptr<const render::Environment> environment_of_rooms() {
  constexpr float enlargement = 1e5F;
  const StagePlan typical;
  render::Environment environment = gallery_environment();
  environment.panorama = wall_panorama(typical, {gallery_ambient(typical)});
  environment.panorama.half_size *= enlargement;
  environment.panorama.height *= enlargement;
  return std::make_shared<render::Environment>(std::move(environment));
}

}  // namespace

PlanFinishes::PlanFinishes(Surround surround)
    : surround_(surround),
      environment_(surround == Surround::gallery ? environment_of_rooms()
                                                 : build_stage({surround, {1, 1}}).environment) {}

FloorFinish floor_finish(Flooring flooring) {
  const bool timber = flooring == Flooring::oak || flooring == Flooring::walnut;
  FloorFinish floor = timber ? FloorFinish{timber_finish(), timber_repeat}
                             : FloorFinish{flagstone_finish(), flagstone_repeat};
  if (flooring == Flooring::walnut) {
    floor.material.base_color = {0.2F, 0.11F, 0.062F, 1};
  } else if (flooring == Flooring::slate) {
    floor.material.base_color = {0.12F, 0.125F, 0.135F, 1};
  }
  return floor;
}

}  // namespace vitrine::exhibits
