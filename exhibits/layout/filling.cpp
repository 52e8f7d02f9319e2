#include "exhibits/layout/kept_arrangement.hpp"
#include "exhibits/layout/steps.hpp"

namespace vitrine::exhibits {

Unplaced unplaced_in(const Draft& draft) {
  Unplaced unplaced;
  for (std::size_t index = 0; index < draft.berths.size(); ++index) {
    const Wish& wish = draft.brief->wishes[index];
    const bool on_wall = draft.brief->surround == Surround::gallery &&
                         wish.space.mounting != Mounting::standing && !wish.yaw;
    if (!wish.position && !draft.berths[index]) {
      (on_wall ? unplaced.hung : unplaced.standing).push_back(index);
    }
  }
  return unplaced;
}

bool fill_room(Draft& draft, const Allowance& allowance) {
  constexpr float farthest_wall_title = 24;
  const Brief& brief = *draft.brief;
  const Unplaced unplaced = unplaced_in(draft);
  if (allowance.crowded() && !brief.visitor_position) {
    draft.start = draft.room.to_world(glm::vec2(0, design_body_radius + 0.02F - draft.half_room.y));
  }
  const bool title_on_wall = brief.surround == Surround::gallery && !allowance.partitions &&
                             2 * draft.half_room.y <= farthest_wall_title;
  const bool own_span = allowance.walls > 1 && !allowance.crowded();
  if (brief.title_size && brief.kept && brief.kept->title) {
    keep_title(draft, *brief.kept->title);
  } else if (brief.title_size && title_on_wall && own_span) {
    letter_title_on_wall(draft, true);
  } else if (brief.title_size && !title_on_wall && !allowance.crowded()) {
    stand_title_near_start(draft);
  }
  const std::optional<Patch> rest = hang_in_order(draft, unplaced.hung, allowance);
  if (!rest) {
    return false;
  }
  if (brief.visitor_position || !allowance.crowded()) {
    draft.claims.push_back(Patch{{draft.start}}.grown(design_body_radius + 0.1F));
  }
  if (!stand_in_rows(draft, unplaced.standing, *rest, allowance)) {
    return false;
  }
  if (brief.title_size && !draft.title && brief.surround == Surround::gallery) {
    letter_title_on_wall(draft, false);
  }
  const std::size_t placed = unplaced.hung.size() + unplaced.standing.size();
  if (brief.surround == Surround::gallery && placed >= 3 && !allowance.crowded() && !brief.kept) {
    add_benches(draft);
  }
  return true;
}

}  // namespace vitrine::exhibits
