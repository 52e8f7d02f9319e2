#include <algorithm>
#include <cmath>

#include "exhibits/layout/steps.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float widest_bearing = glm::radians(44.0F);

struct ArcMember {
  Space space;
  std::optional<std::size_t> wish;  // the title is none
  float bearing = 0;                // to the right of the start's gaze
};

// Spreads the members from left to right, and says whether all are then in view.
bool spread(std::vector<ArcMember>& members, float radius, bool centre_last) {
  constexpr float half_gap = 0.3F;
  float edge = 0;
  for (ArcMember& member : members) {
    const render::Box& extent = member.space.extent;
    // The corners of an extent are mostly empty, so neighbours may overlap there in the view.
    const float distance = radius - extent.max.z * 0.6F;
    member.bearing = edge + std::atan((half_gap - extent.min.x) / distance);
    edge = member.bearing + std::atan((half_gap + extent.max.x) / distance);
  }
  const float middle = centre_last ? members.back().bearing : edge / 2;
  for (ArcMember& member : members) {
    member.bearing -= middle;
  }
  const auto patch = [radius](const ArcMember& member) {
    const Placement outward{{0, 0}, -member.bearing};
    return patch_of(member.space.extent, within(outward, Placement{{0, radius}, half_turn}));
  };
  const auto crowd = std::ranges::adjacent_find(members, [&](const auto& a, const auto& b) {
    return overlap(patch(a).grown(half_gap), patch(b));
  });
  return std::max(middle, edge - middle) <= widest_bearing && crowd == members.end();
}

}  // namespace

bool stand_in_arc(Draft& draft, std::span<const std::size_t> wishes) {
  const Brief& brief = *draft.brief;
  std::vector<ArcMember> members;
  float radius = 0;
  float behind = 0;
  float total_width = 0;
  for (const std::size_t wish : wishes) {
    const Space& own = brief.wishes[wish].space;
    const Space space = own.mounting == Mounting::standing ? own : on_panel(own);
    const float clearance = brief.has_tabs ? tabs_distance + 0.5F : 1;
    radius = std::max({radius, space.view_spot.y + 0.5F, space.extent.max.z + clearance});
    behind = std::max(behind, -space.extent.min.z);
    total_width += space.extent.size().x;
    members.push_back({space, wish});
  }
  // A lone piece is named by its scene's tab, and a title beside it would only push it away.
  const float title_scale = std::clamp(total_width / 14, 0.5F, 1.3F);
  if (brief.title_size && (!brief.has_tabs || wishes.size() > 1)) {
    const auto at = static_cast<std::ptrdiff_t>(wishes.size() % 2 == 0 ? wishes.size() / 2 : 0);
    members.insert(members.begin() + at, {title_stand(*brief.title_size, title_scale)});
  }
  while (!spread(members, radius, wishes.size() == 1)) {
    radius *= 1.02F;
  }

  if (!brief.visitor_position) {
    draft.start = draft.room.to_world(glm::vec2(0, -(radius + behind) / 2));
  }
  const float gaze = brief.visitor_yaw.value_or(0);
  const Draft before = draft;
  for (const ArcMember& member : members) {
    Placement placement =
        within({draft.start, gaze - member.bearing}, Placement{{0, radius}, half_turn});
    if (member.wish) {
      placement.yaw = brief.wishes[*member.wish].yaw.value_or(placement.yaw);
    }
    if (!draft.is_free(patch_of(member.space.extent, placement)) ||
        (member.wish && !before.is_free(sight_lane(member.space, placement)))) {
      return false;
    }
    if (member.wish) {
      draft.settle(*member.wish, {member.space, placement});
    } else {
      stand_title(draft, placement, title_scale);
    }
  }
  return draft.on_floor(Patch{{draft.start}}.grown(design_body_radius));
}

}  // namespace vitrine::exhibits
