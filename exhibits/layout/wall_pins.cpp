#include "exhibits/layout/wall_pins.hpp"

#include <algorithm>

#include "exhibits/layout/spacing.hpp"
#include "exhibits/layout/steps.hpp"

namespace vitrine::exhibits {
namespace {

using Pins = std::span<const std::optional<WallPin>>;

bool faces_along(const Run& wall, const glm::vec2& inward) {
  return glm::dot(wall.frame.front(), inward) > 0.9F;
}

void hang_pinned(Draft& draft, const Run& wall, float along, std::size_t wish) {
  const Wish& wanted = draft.brief->wishes[wish];
  Placement placement = within(wall.frame, Placement{{along, 0}});
  placement.lift = lift_for(wanted);
  draft.settle(wish, {wanted.space, placement, wall.cutaway});
}

bool hang_measured(Draft& draft, const Run& wall, Pins pins) {
  for (std::size_t wish = 0; wish < pins.size(); ++wish) {
    const std::optional<WallPin>& pin = pins[wish];
    if (pin && pin->along && faces_along(wall, pin->inward)) {
      const Space& space = draft.brief->wishes[wish].space;
      const float middle = wall.from + *pin->along - space.piece.centre().x;
      if (middle + space.extent.min.x < wall.from - 1e-3F ||
          middle + space.extent.max.x > wall.to) {
        return false;
      }
      hang_pinned(draft, wall, middle, wish);
    }
  }
  return true;
}

bool hang_unmeasured(Draft& draft, Run wall, Pins pins) {
  constexpr float gap = 0.5F;
  constexpr float corner = 0.4F;
  std::vector<std::size_t> wishes;
  std::vector<float> widths;
  for (std::size_t wish = 0; wish < pins.size(); ++wish) {
    const std::optional<WallPin>& pin = pins[wish];
    if (pin && !pin->along && faces_along(wall, pin->inward)) {
      wishes.push_back(wish);
      widths.push_back(draft.brief->wishes[wish].space.extent.size().x);
    }
  }
  wall.from += corner;
  wall.to -= corner;
  const std::vector<Run> runs = draft.free_parts(wall, 0, 1);
  if (!fits_in_order(widths, runs, gap)) {
    return false;
  }
  const std::vector<Slot> slots = space_evenly(widths, runs, gap);
  for (std::size_t at = 0; at < wishes.size(); ++at) {
    const float left = draft.brief->wishes[wishes[at]].space.extent.min.x;
    hang_pinned(draft, wall, slots[at].left - left, wishes[at]);
  }
  return true;
}

std::optional<Draft> draft_with_pins(const Brief& brief, const glm::vec2& floor_size, Pins pins,
                                     const Layout& unpinned) {
  Draft draft(brief, floor_size);
  const std::array<Run, 4> walls = draft.walls();
  if (!std::ranges::all_of(walls,
                           [&](const Run& wall) { return hang_measured(draft, wall, pins); }) ||
      !std::ranges::all_of(walls,
                           [&](const Run& wall) { return hang_unmeasured(draft, wall, pins); })) {
    return std::nullopt;
  }
  draft.homes.resize(pins.size());
  for (std::size_t wish = 0; wish < pins.size(); ++wish) {
    const Berth& berth = unpinned.berths[wish];
    for (const Run& wall : walls) {
      if (!pins[wish] && berth.cutaway && faces_along(wall, berth.placement.front())) {
        draft.homes[wish] = wall.frame;
      }
    }
  }
  return draft;
}

bool is_everyone_home(const Draft& draft) {
  for (std::size_t wish = 0; wish < draft.homes.size(); ++wish) {
    const std::optional<Berth>& berth = draft.berths[wish];
    if (berth && has_strayed(draft.homes[wish], berth->placement)) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::optional<Layout> lay_out_round_pins(const Brief& brief, Pins pins) {
  constexpr float closest_gap = 0.5F;
  const Layout unpinned = lay_out(brief);
  const glm::vec2 least = unpinned.plan.floor_size;
  Allowance allowance = allowance_for_own_floor(brief);
  const float usual_gap = allowance.gap;
  for (int percent = 100; percent <= 200; percent += 4) {
    const glm::vec2 size = glm::round(least * (static_cast<float>(percent) / 50)) / 2.0F;
    for (const float gap : {usual_gap, closest_gap}) {
      allowance.gap = gap;
      std::optional<Draft> draft = draft_with_pins(brief, size, pins, unpinned);
      if (draft && fill_room(*draft, allowance) && is_everyone_home(*draft)) {
        return finished_layout(*draft);
      }
    }
  }
  return std::nullopt;
}

}  // namespace vitrine::exhibits
