#include "exhibits/layout/introduction.hpp"

#include <algorithm>

#include "exhibits/layout/steps.hpp"
#include "exhibits/scene/framing.hpp"

namespace vitrine::exhibits {

void open_facing(const Berth& introduction, const Brief& brief, Layout& layout) {
  if (brief.visitor_yaw) {
    return;
  }
  Berth berth = introduction;
  const render::Box& box = berth.space.piece;
  const float above_eye = box.max.y + berth.placement.lift - design_eye_height;
  const float distance = std::max({tabs_distance + 0.5F, above_eye / (0.78F * half_view().y),
                                   box.max.x / (0.6F * half_view().x)});
  // From a little to its left, the view goes on along the wall to the pieces that follow it. A row
  // of tabs would then run into the wall.
  constexpr float elbow_room = 1.2F;
  const bool has_sequel =
      brief.surround == Surround::gallery && layout.berths.size() > 1 && !brief.has_tabs;
  for (const float aside : {0.6F, 0.45F, 0.3F, 0.15F, 0.0F}) {
    berth.space.view_spot = {box.centre().x - (has_sequel ? aside * distance : 0), distance};
    if (layout.area.is_clear(berth.placement.to_world(berth.space.view_spot), elbow_room)) {
      break;
    }
  }
  const camera::Viewpoint view = clear_viewpoint(berth, layout.area);
  Opening& opening = layout.opening;
  const glm::dvec2 spot =
      brief.visitor_position ? camera::on_floor(opening.start.position) : view.spot;
  const glm::dvec2 target = camera::on_floor(view.target);
  opening.start = {camera::at_height(spot, design_eye_height), yaw_towards(target - spot)};
  opening.orbit_eye = opening.start.position;
  opening.orbit_centre = camera::at_height(target, design_eye_height);
  layout.tabs = tabs_ahead_of(opening.start);
}

}  // namespace vitrine::exhibits
