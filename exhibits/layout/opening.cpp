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

// Whether the top of the picture runs through the title's lettering.
bool crops_title(const Draft& draft, const Layout& layout, const camera::Pose& pose) {
  if (!layout.title) {
    return false;
  }
  const glm::dvec2 away =
      glm::dvec2(layout.title->placement.position) - camera::on_floor(pose.position);
  const double ahead = glm::dot(away, camera::ahead_of(pose.yaw));
  const double edge = pose.position.y + ahead * std::tan(pose.pitch + design_fov / 2);
  const float half = draft.brief->title_size->y * layout.title->scale / 2;
  constexpr float margin = 0.1F;
  return ahead > 0 && edge > layout.title->centre_height - half &&
         edge < layout.title->centre_height + half + margin;
}

// The viewpoint of a lone piece, or as little behind it as shows the title whole.
glm::dvec3 eye_sparing_title(const Draft& draft, const Layout& layout) {
  const camera::Viewpoint& view = layout.berths.front().viewpoint;
  const glm::dvec2 back = 0.1 * (view.spot - camera::on_floor(view.target));
  for (int steps = 0; steps <= 15; ++steps) {
    const glm::dvec3 eye =
        camera::at_height(view.spot + back * static_cast<double>(steps), design_eye_height);
    if (!crops_title(draft, layout, camera::looking_at(eye, view.target))) {
      return eye;
    }
  }
  return camera::at_height(view.spot, design_eye_height);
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
  if (layout.berths.size() != 1 || brief.visitor_position) {
    return opening;
  }
  // A lone piece fills the view. With tabs it can only if the gaze is low enough for them to pass
  // under it, and then the scene opens there on foot too.
  constexpr double highest_gaze_over_tabs = glm::radians(-10.0);
  const camera::Viewpoint& view = layout.berths.front().viewpoint;
  const camera::Pose close =
      camera::looking_at(camera::at_height(view.spot, design_eye_height), view.target);
  if (is_plain(brief.surround)) {
    opening.start = close;
    opening.orbit_eye = close.position;
    opening.orbit_centre = view.target;
  } else if (!brief.has_tabs || close.pitch < highest_gaze_over_tabs) {
    opening.start = brief.has_tabs ? close : opening.start;
    opening.orbit_eye = brief.has_tabs ? close.position : eye_sparing_title(draft, layout);
    opening.orbit_centre = view.target;
  }
  return opening;
}

TabsBerth tabs_ahead_of(const camera::Pose& start) {
  // Under a lowered gaze they stand close, like a lectern, to stay clear of the piece.
  const bool lowered = start.pitch < 0;
  const float ahead = lowered ? 0.5F : tabs_distance;
  const float below_gaze = design_fov / 2 - glm::radians(lowered ? 0.5F : 1.5F);
  const float dip = std::min(below_gaze - static_cast<float>(start.pitch), glm::radians(65.0F));
  const Placement visitor{glm::vec2(camera::on_floor(start.position)),
                          static_cast<float>(start.yaw)};
  return {.placement = within(visitor, Placement{{0, ahead}, half_turn}),
          .foot_height = design_eye_height - ahead * std::tan(dip),
          .depth = ahead / std::cos(dip) * std::cos(below_gaze),
          .slant = dip - below_gaze / 2};
}

}  // namespace vitrine::exhibits
