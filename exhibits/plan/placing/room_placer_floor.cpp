#include <algorithm>
#include <numeric>

#include "exhibits/plan/placing/room_placer.hpp"

namespace vitrine::exhibits {
namespace {

constexpr Allowance generous_allowance{0.8F};
constexpr Allowance crowded_allowance{0.3F};

FloorRectangle rectangle_round(const Patch& patch) {
  const Patch bounds = bounds_in({}, patch);
  return {bounds.min, bounds.max};
}

struct Candidate {
  Placement placement;
  float cost = 0;
};

// Spots on `floor`, facing `yaw`, where the piece is on nothing that is `taken`, and where most of
// the way to its viewpoint is on that floor too. Those near the middle cost least.
void add_candidates(const Space& space, float yaw, float cost, const FloorRectangle& floor,
                    std::span<const FloorRectangle> taken, std::vector<Candidate>& candidates) {
  constexpr float finest_step = 0.25F;
  constexpr float most_steps = 16;
  const Placement turned{{0, 0}, yaw};
  const FloorRectangle extent = rectangle_round(patch_of(space.extent, turned));
  const glm::vec2 eye = turned.to_world(space.view_spot * 0.75F);
  const FloorRectangle needs = extent.joined(FloorRectangle{eye, eye}.grown(design_body_radius));
  const FloorRectangle range{floor.min - needs.min, floor.max - needs.max};
  if (range.size().x < 0 || range.size().y < 0) {
    return;
  }
  const glm::vec2 steps = glm::clamp(glm::ceil(range.size() / finest_step), 1.0F, most_steps);
  CellRange{{0, 0}, glm::ivec2(steps) + 1}.for_each([&](const glm::ivec2& cell) {
    const glm::vec2 spot = range.min + range.size() * glm::vec2(cell) / steps;
    const FloorRectangle own{extent.min + spot, extent.max + spot};
    if (std::ranges::all_of(taken, [&](const auto& each) { return own.within(each).empty(); })) {
      candidates.push_back({{spot, yaw}, cost + glm::distance(spot, range.centre())});
    }
  });
}

}  // namespace

bool RoomPlacer::stand_in(const Patch& region, std::span<const std::size_t> wishes,
                          const Allowance& allowance, std::span<const Patch> avoided) {
  own_.wishes.clear();
  for (const std::size_t wish : wishes) {
    own_.wishes.push_back(brief_.wishes[wish]);
  }
  draft_.berths.assign(wishes.size(), std::nullopt);
  std::vector<std::size_t> row(wishes.size());
  std::iota(row.begin(), row.end(), 0);
  const auto claims = std::ssize(draft_.claims);
  draft_.claims.insert(draft_.claims.end(), avoided.begin(), avoided.end());
  bool stood = stand_in_rows(draft_, row, region, allowance);
  if (stood) {
    for (const std::size_t index : row) {
      berths_[wishes[index]] = draft_.berths[index];
    }
    stood = accept(wishes);
  }
  const auto own_claims = draft_.claims.begin() + claims;
  draft_.claims.erase(own_claims, stood ? own_claims + std::ssize(avoided) : draft_.claims.end());
  return stood;
}

std::vector<std::size_t> RoomPlacer::stand(std::span<const std::size_t> wishes,
                                           const Allowance& allowance) {
  std::vector<BayEntry> bays = area_.bays;
  std::ranges::stable_sort(bays, std::greater(), [&](const BayEntry& entry) {
    return survey_.bays()[entry.bay].squares.count();
  });
  for (auto entry = bays.begin(); entry != bays.end() && !wishes.empty(); ++entry) {
    const FloorRectangle floor =
        survey_.ground_of(survey_.bays()[entry->bay].squares).grown(-wall_thickness / 2);
    const bool first = entry->bay == area_.bays.front().bay;
    draft_.room = {floor.centre(), first ? yaw_ : yaw_on_entering(survey_, *entry)};
    const glm::vec2 half = bounds_in(draft_.room, {{}, floor.min, floor.max}).max;
    const glm::vec2 inner = half - glm::vec2(2 * design_body_radius + 0.05F, 0);
    const Patch region{draft_.room, -inner, inner};
    draft_.start = draft_.room.to_world(glm::vec2(0, -half.y));
    const auto most = static_cast<std::size_t>(half.x * half.y * 2);
    for (std::size_t count = std::min(wishes.size(), most); count > 0; count -= 1 + count / 12) {
      const auto row = wishes.first(count);
      if (stand_in(region, row, allowance, {}) ||
          (!title_view_.empty() && stand_in(region, row, allowance, title_view_))) {
        wishes = wishes.subspan(count);
        break;
      }
    }
  }
  return {wishes.begin(), wishes.end()};
}

std::vector<std::size_t> RoomPlacer::place_all(std::span<const std::size_t> wishes,
                                               const Allowance& allowance) {
  std::vector<std::size_t> with_home;
  std::vector<std::size_t> hung;
  std::vector<std::size_t> standing;
  for (const std::size_t wish : wishes) {
    const Wish& wanted = brief_.wishes[wish];
    const bool stands = wanted.space.mounting == Mounting::standing || wanted.yaw;
    const bool has_home = !context_.homes.empty() && context_.homes[wish];
    (stands ? standing : has_home ? with_home : hung).push_back(wish);
  }
  std::vector<std::size_t> left =
      with_home.empty() ? with_home : hang(with_home, std::nullopt, allowance);
  std::ranges::copy(hang(hung, std::nullopt, allowance), std::back_inserter(left));
  if (allowance.crowded()) {
    standing.insert(standing.end(), left.begin(), left.end());
    left.clear();
  }
  std::ranges::copy(stand(standing, allowance), std::back_inserter(left));
  std::ranges::sort(left);
  return left;
}

std::vector<std::size_t> RoomPlacer::place(std::span<const std::size_t> wishes,
                                           std::size_t needed) {
  const std::size_t claims = draft_.claims.size();
  const std::size_t tall = tall_.size();
  std::vector<std::size_t> left = place_all(wishes, generous_allowance);
  if (std::ranges::all_of(wishes.first(needed),
                          [&](std::size_t wish) { return berths_[wish].has_value(); })) {
    return left;
  }
  draft_.claims.resize(claims);
  tall_.resize(tall);
  for (const std::size_t wish : wishes) {
    berths_[wish].reset();
  }
  left = place_all(wishes.first(needed), crowded_allowance);
  left.insert(left.end(), wishes.begin() + static_cast<std::ptrdiff_t>(needed), wishes.end());
  return left;
}

std::vector<Patch> RoomPlacer::claims_for_search(bool tight) const {
  if (!tight) {
    return draft_.claims;
  }
  std::vector<Patch> claims = fixed_claims(survey_, area_);
  claims.insert(claims.end(), tall_.begin(), tall_.end());
  for (const std::optional<Berth>& berth : berths_) {
    if (berth && area_.bounds.distance_to(berth->placement.position) < 1) {
      claims.push_back(patch_of(berth->space.extent, berth->placement));
    }
  }
  return claims;
}

bool RoomPlacer::stand_anywhere(std::size_t wish, bool tight) {
  constexpr std::size_t most_tries = 40;
  const Wish& wanted = brief_.wishes[wish];
  const Space space =
      wanted.space.mounting == Mounting::standing ? wanted.space : on_panel(wanted.space);
  std::vector<FloorRectangle> claims;
  std::ranges::transform(claims_for_search(tight), std::back_inserter(claims), rectangle_round);
  std::vector<Candidate> candidates;
  for (const BayEntry& entry : area_.bays) {
    const FloorRectangle floor =
        survey_.ground_of(survey_.bays()[entry.bay].squares).grown(-wall_thickness / 2 - 0.05F);
    std::vector<FloorRectangle> taken;
    std::ranges::copy_if(claims, std::back_inserter(taken),
                         [&](const FloorRectangle& each) { return !floor.within(each).empty(); });
    // It had best face the way in, and else aside.
    for (const float turn : {0.0F, half_turn / 2, -half_turn / 2, half_turn}) {
      if (!wanted.yaw || turn == 0) {
        add_candidates(space, wanted.yaw.value_or(yaw_ + half_turn + turn), 2 * std::abs(turn),
                       floor, taken, candidates);
      }
    }
    if (candidates.size() > 20 * most_tries) {
      break;
    }
  }
  std::ranges::stable_sort(candidates, {}, &Candidate::cost);
  // Neighbours mostly fail alike, so the tries are spread over all.
  const std::size_t stride = candidates.size() / most_tries + 1;
  for (std::size_t at = 0; at < candidates.size(); at += stride) {
    if (settle(wish, {space, candidates[at].placement})) {
      return true;
    }
  }
  return false;
}

}  // namespace vitrine::exhibits
