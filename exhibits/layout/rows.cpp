#include <algorithm>
#include <cmath>

#include "exhibits/layout/spacing.hpp"
#include "exhibits/layout/steps.hpp"

namespace vitrine::exhibits {
namespace {

/// A wish as a row sees it, in a frame that faces the start.
struct RowMember {
  Space space;
  float turn = 0;  // from the row's own facing
  Patch needs;
};

RowMember row_member(const Wish& wish, float row_yaw, bool crowded) {
  const Space space = wish.space.mounting == Mounting::standing ? wish.space : on_panel(wish.space);
  const Placement turned{{0, 0}, wish.yaw.value_or(row_yaw) - row_yaw};
  Patch needs = patch_of(space.extent, turned);
  Patch lane = sight_lane(space, turned);
  if (crowded) {
    lane.max.y = std::min(lane.max.y, needs.max.y + 2 * design_body_radius + 0.1F);
  }
  needs.min = glm::min(needs.min, lane.min);
  needs.max = glm::max(needs.max, lane.max);
  return {space, turned.yaw, bounds_in({}, needs)};
}

}  // namespace

bool stand_in_rows(Draft& draft, std::span<const std::size_t> wishes, const Patch& region,
                   const Allowance& allowance) {
  if (wishes.empty()) {
    return true;
  }
  std::vector<RowMember> members;
  std::vector<float> widths;
  float ahead = 0;
  float behind = 0;
  for (const std::size_t wish : wishes) {
    members.push_back(
        row_member(draft.brief->wishes[wish], draft.room.yaw + half_turn, allowance.crowded()));
    const Patch& needs = members.back().needs;
    widths.push_back(needs.max.x - needs.min.x);
    ahead = std::max(ahead, needs.max.y);
    behind = std::max(behind, -needs.min.y);
  }

  // The first row stands far enough back for most of it to be seen from the start.
  const float start_z = to_local(draft.room, draft.start).y;
  const float stand_off = std::max({std::min(region.max.x * 0.8F, 5.5F), ahead + 0.7F,
                                    draft.brief->has_tabs ? tabs_distance + 1.5F : 0.0F});
  const float nearest = allowance.crowded() ? region.min.y + ahead : start_z + stand_off;
  const float farthest = region.max.y - behind - (allowance.crowded() ? 0 : 1.0F);
  const float least_pitch = ahead + behind + allowance.gap * 0.6F;
  const float depth = farthest - nearest;
  const int most_rows = depth < 0 ? 0 : static_cast<int>(depth / least_pitch) + 1;
  const float gap = allowance.crowded() ? allowance.gap : allowance.gap * 1.15F;

  // About as many rows as the region's shape asks for, and more if they are needed.
  const float square = std::sqrt(static_cast<float>(wishes.size()) / 2);
  for (int count = std::max(std::min(static_cast<int>(square), most_rows), 1); count <= most_rows;
       ++count) {
    const auto rows = static_cast<float>(count);
    const float pitch = std::clamp(depth / rows, least_pitch, least_pitch + 1.5F);
    const float first = nearest + (depth - pitch * (rows - 1)) * 0.4F;
    std::vector<Run> runs;
    for (int row = 0; row < count; ++row) {
      const Placement line{{0, first + pitch * static_cast<float>(row)}, half_turn};
      Run run{within(draft.room, line), region.min.x, region.max.x};
      run.reluctance = row == 0 ? 1.05F : 1;
      std::ranges::copy(draft.free_parts(run, behind + 0.1F, ahead), std::back_inserter(runs));
    }
    if (!fits_in_order(widths, runs, gap)) {
      continue;
    }
    const std::vector<Slot> slots = space_evenly(widths, runs, gap);
    for (std::size_t at = 0; at < wishes.size(); ++at) {
      // Pieces line up, rather than pieces with their labels, as far as the gaps allow.
      const Patch& needs = members[at].needs;
      const float shift = std::clamp((needs.min.x + needs.max.x) / 2, -gap * 0.4F, gap * 0.4F);
      const Placement local{{slots[at].left - needs.min.x + shift, 0}, members[at].turn};
      draft.settle(wishes[at], {members[at].space, within(runs[slots[at].run].frame, local)});
    }
    return true;
  }
  return false;
}

}  // namespace vitrine::exhibits
