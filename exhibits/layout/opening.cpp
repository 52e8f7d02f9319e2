#include <algorithm>
#include <cmath>

#include "exhibits/layout/steps.hpp"

namespace vitrine::exhibits {
namespace {

// On a floor much larger than its exhibition, the start moves up until the exhibition fills the
// view.
glm::vec2 advanced_start(const Draft& draft, const Layout& layout) {
  const Placement visitor{draft.start, draft.room.yaw};
  const float stand_off = draft.brief->has_tabs ? tabs_distance + 0.5F : 2.2F;
  float advance = layout.berths.empty() ? 0 : std::numeric_limits<float>::infinity();
  const auto keep_in_view = [&](const Patch& patch, float top) {
    const Patch seen = bounds_in(visitor, patch);
    const float aside = std::max(-seen.min.x, seen.max.x);
    const float needed = std::max({aside * 1.15F, (top - design_eye_height) * 2, stand_off});
    advance = std::min(advance, seen.min.y - needed);
  };
  for (const Berth& berth : layout.berths) {
    keep_in_view(patch_of(berth.space.extent, berth.placement), berth.space.extent.max.y);
    advance = std::min(advance, to_local(visitor, glm::vec2(berth.viewpoint.spot)).y - 0.5F);
  }
  for (const Furniture& piece : draft.furniture) {
    keep_in_view(patch_of(piece), 0);
  }
  if (layout.title) {
    const glm::vec2 half = *draft.brief->title_size * layout.title->scale / 2.0F;
    keep_in_view({layout.title->placement, {-half.x, 0}, {half.x, 0}},
                 layout.title->centre_height + half.y);
  }
  return visitor.to_world(glm::vec2(0, layout.berths.empty() ? 0 : std::max(advance, 0.0F)));
}

// An orbit turns about the middle of what stands, or of the room, straight ahead of the start.
glm::dvec3 orbit_centre_for(const Layout& layout, const camera::Pose& start) {
  const glm::dvec2 gaze = camera::ahead_of(start.yaw);
  double distance = 0;
  double height = 0;
  for (const Berth& berth : layout.berths) {
    distance += glm::dot(camera::on_floor(berth.viewpoint.target - start.position), gaze);
    height += berth.viewpoint.target.y;
  }
  const auto count = static_cast<double>(std::max<std::size_t>(layout.berths.size(), 1));
  return camera::at_height(
      camera::on_floor(start.position) + gaze * std::clamp(distance / count, 3.0, 20.0),
      std::max(height / count, 1.3));
}

}  // namespace

Opening choose_opening(const Draft& draft, const Layout& layout) {
  const Brief& brief = *draft.brief;
  const glm::dvec2 wanted = brief.visitor_position ? draft.start : advanced_start(draft, layout);
  const glm::dvec2 spot = layout.area.nearest_clear(wanted, design_body_radius).value_or(wanted);

  Opening opening;
  opening.start = {camera::at_height(spot, design_eye_height), brief.visitor_yaw.value_or(0)};
  opening.orbit_eye = opening.start.position;
  opening.orbit_centre = orbit_centre_for(layout, opening.start);
  opening.greatest_orbit_distance = std::max(glm::length(layout.plan.floor_size) * 1.5, 15.0);
  if (layout.berths.size() == 1 && !brief.visitor_position && !brief.has_tabs) {
    const camera::Viewpoint& view = layout.berths.front().viewpoint;
    opening.orbit_eye = camera::at_height(view.spot, design_eye_height);
    opening.orbit_centre = view.target;
  }
  return opening;
}

}  // namespace vitrine::exhibits
