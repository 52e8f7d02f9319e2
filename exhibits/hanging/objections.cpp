// What a Hanger has against a place.
#include <algorithm>
#include <array>

#include "exhibits/hanging/hanger.hpp"
#include "exhibits/layout/faults.hpp"
#include "exhibits/plan/placing/way_check.hpp"

namespace vitrine::exhibits {

std::optional<Objection> Hanger::overlap_of_one(const Berth& berth) const {
  for (const auto& [index, other] : premises_.others) {
    if (berths_overlap(berth, other)) {
      return Objection{Objection::Kind::overlaps_exhibit, index};
    }
  }
  const float foot = berth.space.extent.min.y + berth.placement.lift;
  const float top = berth.space.extent.max.y + berth.placement.lift;
  for (const Patch& solid : solid_patches(berth)) {
    const Patch bounds = bounds_in({}, solid);
    const auto is_in_it = [&](const camera::Footprint* fixed) {
      return fixed->top > foot && overlap(solid, patch_under(*fixed));
    };
    const auto is_covered = [&](const WallSign& sign) {
      return sign.top > foot && sign.foot < top && overlap(solid, sign.patch);
    };
    if (std::ranges::any_of(premises_.fixed.footprints_in({bounds.min, bounds.max}), is_in_it) ||
        std::ranges::any_of(premises_.signs, is_covered)) {
      return Objection{Objection::Kind::overlaps_fixture};
    }
  }
  return std::nullopt;
}

std::optional<Objection> Hanger::find_overlap(const Berth& berth) const {
  std::optional<Objection> found = overlap_of_one(berth);
  for (auto member = company_.begin(); !found && member != company_.end(); ++member) {
    Berth moved = *member;
    moved.placement = within(berth.placement, member->placement);
    moved.placement.lift = berth.placement.lift + member->placement.lift;
    found = overlap_of_one(moved);
  }
  return found;
}

std::optional<Objection> Hanger::judge(const Berth& berth) const {
  if (const std::optional<Objection> overlapping = find_overlap(berth)) {
    return overlapping;
  }
  const std::array fresh{&berth};
  Neighbourhood around{.window = window_round(fresh), .start = premises_.start};
  const FloorRectangle wider = around.window.grown(2);
  for (const camera::Footprint* fixed : premises_.fixed.footprints_in({wider.min, wider.max})) {
    around.fixed.push_back(*fixed);
  }
  for (const auto& [index, other] : premises_.others) {
    if (around.window.distance_to(other.placement.position) <
        glm::length(other.space.extent.size())) {
      around.berths.push_back(&other);
    }
  }
  for (const Doorway& doorway : premises_.doorways) {
    if (around.window.distance_to(doorway.ground.centre()) == 0) {
      around.doorways.push_back(doorway);
    }
  }
  return keeps_ways_open(around, fresh) ? std::nullopt : std::optional(Objection{});
}

}  // namespace vitrine::exhibits
