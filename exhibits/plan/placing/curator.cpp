#include "exhibits/plan/placing/curator.hpp"

#include <algorithm>
#include <numeric>

#include "exhibits/layout/spacing.hpp"

namespace vitrine::exhibits {
namespace {

constexpr Allowance generous_allowance{0.8F};
constexpr Allowance crowded_allowance{0.3F};
constexpr float room_name_foot = 2.7F;

bool faces_away_from(const Run& wall, Compass side) {
  constexpr std::array<glm::vec2, 4> inward{{{0, 1}, {-1, 0}, {0, -1}, {1, 0}}};
  return glm::dot(wall.frame.front(), inward.at(static_cast<std::size_t>(side))) > 0.9F;
}

// Long, and turned to one who looks along `yaw`.
const Run* most_prominent(const std::vector<Run>& runs, float yaw, float least_length) {
  const auto prominence = [&](const Run& run) {
    return run.length() < least_length
               ? -100
               : std::min(run.length(), 6.0F) - 6 * std::cos(run.frame.yaw - yaw);
  };
  const auto best = std::ranges::max_element(runs, {}, prominence);
  return best == runs.end() || best->length() < least_length ? nullptr : &*best;
}

Placement on_wall(const Run& wall, float along, float lift = 0) {
  return {wall.frame.to_world(glm::vec2(along, 0)), wall.frame.yaw, lift};
}

}  // namespace

Curator::Curator(const Survey& survey, const Chamber& chamber, float yaw, const Brief& brief,
                 std::span<const Patch> taken, std::vector<std::optional<Berth>>& berths)
    : survey_(survey),
      chamber_(chamber),
      yaw_(yaw),
      brief_(brief),
      berths_(berths),
      walls_(walls_round(survey, chamber, yaw)),
      draft_(own_, edgeless_floor) {
  draft_.claims = fixed_claims(survey, chamber);
  const Patch bounds{{}, chamber.bounds.min, chamber.bounds.max};
  std::ranges::copy_if(taken, std::back_inserter(draft_.claims),
                       [&](const Patch& patch) { return overlap(patch, bounds); });
}

std::vector<Run> Curator::free_walls(std::optional<Compass> wall, float corner) const {
  const float before_a_picture = wall ? 0.6F : 1.0F;  // a wall that was asked for may be tight
  std::vector<Run> runs;
  for (Run run : walls_) {
    run.from += corner;
    run.to -= corner;
    if (!wall || faces_away_from(run, *wall)) {
      std::ranges::copy(draft_.free_parts(run, 0, before_a_picture), std::back_inserter(runs));
    }
  }
  return runs;
}

void Curator::claim(const Berth& berth) {
  const Patch extent = patch_of(berth.space.extent, berth.placement);
  draft_.claims.insert(draft_.claims.end(), {extent, sight_lane(berth.space, berth.placement)});
  if (berth.space.extent.max.y + berth.placement.lift > room_name_foot) {
    tall_.push_back(extent);
  }
}

// What stands has its back to the wall.
void Curator::settle_on(const Run& wall, float along, std::size_t wish) {
  const Wish& wanted = brief_.wishes[wish];
  Berth berth{wanted.space, on_wall(wall, along, lift_for(wanted))};
  if (wanted.space.mounting == Mounting::standing) {
    berth.placement.position += wall.frame.front() * (0.15F - wanted.space.extent.min.z);
  }
  claim(berth);
  berths_[wish] = std::move(berth);
}

bool Curator::hang_at(std::size_t wish, Compass wall, float along) {
  const Space& space = brief_.wishes[wish].space;
  const FloorRectangle floor = chamber_.bounds.grown(-wall_thickness / 2);
  const Run* outermost = nullptr;
  float depth = 0;
  float fitted = 0;
  for (const Run& run : walls_) {
    const Patch room = bounds_in(run.frame, {{}, floor.min, floor.max});
    const float middle = room.min.x + along - space.piece.centre().x;
    if (faces_away_from(run, wall) && room.max.y > depth &&
        middle + space.extent.min.x >= run.from - 1e-3F &&
        middle + space.extent.max.x <= run.to + 1e-3F) {
      outermost = &run;
      depth = room.max.y;
      fitted = middle;
    }
  }
  if (outermost != nullptr) {
    settle_on(*outermost, fitted, wish);
  }
  return outermost != nullptr;
}

std::vector<std::size_t> Curator::hang(std::span<const std::size_t> wishes,
                                       std::optional<Compass> wall, const Allowance& allowance) {
  std::vector<Run> runs = free_walls(wall, allowance.crowded() ? 0.05F : 0.2F);
  // A few pieces go on the walls that are seen on entering.
  if (!wall) {
    std::vector<Run> seen = runs;
    std::erase_if(seen, [](const Run& run) { return run.reluctance > 1.2F; });
    float spare = 0;
    for (const Run& run : seen) {
      spare += run.length();
    }
    runs = spare > 4.5F * static_cast<float>(wishes.size()) ? seen : runs;
  }
  std::vector<float> widths;
  std::vector<std::size_t> hung;
  std::vector<std::size_t> left;
  for (const std::size_t wish : wishes) {
    widths.push_back(brief_.wishes[wish].space.extent.size().x);
    const bool fits = fits_in_order(widths, runs, allowance.gap);
    (fits ? hung : left).push_back(wish);
    widths.resize(hung.size());
  }
  const std::vector<Slot> slots = space_evenly(widths, runs, allowance.gap);
  for (std::size_t at = 0; at < hung.size(); ++at) {
    settle_on(runs[slots[at].run], slots[at].left - brief_.wishes[hung[at]].space.extent.min.x,
              hung[at]);
  }
  return left;
}

std::vector<std::size_t> Curator::stand(std::span<const std::size_t> wishes,
                                        const Allowance& allowance) {
  std::vector<BayEntry> bays = chamber_.bays;
  std::ranges::stable_sort(bays, std::greater(), [&](const BayEntry& entry) {
    return survey_.bays()[entry.bay].squares.count();
  });
  for (auto entry = bays.begin(); entry != bays.end() && !wishes.empty(); ++entry) {
    const FloorRectangle floor =
        survey_.ground_of(survey_.bays()[entry->bay].squares).grown(-wall_thickness / 2);
    const bool first = entry->bay == chamber_.bays.front().bay;
    draft_.room = {floor.centre(), first ? yaw_ : yaw_on_entering(survey_, *entry)};
    const glm::vec2 half = bounds_in(draft_.room, {{}, floor.min, floor.max}).max;
    const glm::vec2 inner = half - glm::vec2(2 * design_body_radius + 0.05F, 0);
    draft_.start = draft_.room.to_world(glm::vec2(0, -half.y));
    const auto most = static_cast<std::size_t>(half.x * half.y * 2);
    for (std::size_t count = std::min(wishes.size(), most); count > 0; count -= 1 + count / 12) {
      own_.wishes.clear();
      for (const std::size_t wish : wishes.first(count)) {
        own_.wishes.push_back(brief_.wishes[wish]);
      }
      draft_.berths.assign(count, std::nullopt);
      std::vector<std::size_t> row(count);
      std::iota(row.begin(), row.end(), 0);
      if (stand_in_rows(draft_, row, {draft_.room, -inner, inner}, allowance)) {
        for (const std::size_t index : row) {
          berths_[wishes[index]] = draft_.berths[index];
        }
        wishes = wishes.subspan(count);
        break;
      }
    }
  }
  return {wishes.begin(), wishes.end()};
}

std::vector<std::size_t> Curator::place_all(std::span<const std::size_t> wishes,
                                            const Allowance& allowance) {
  std::vector<std::size_t> hung;
  std::vector<std::size_t> standing;
  for (const std::size_t wish : wishes) {
    const Wish& wanted = brief_.wishes[wish];
    (wanted.space.mounting == Mounting::standing || wanted.yaw ? standing : hung).push_back(wish);
  }
  std::vector<std::size_t> left = hang(hung, std::nullopt, allowance);
  if (allowance.crowded()) {
    standing.insert(standing.end(), left.begin(), left.end());
    left.clear();
  }
  std::ranges::copy(stand(standing, allowance), std::back_inserter(left));
  std::ranges::sort(left);
  return left;
}

std::vector<std::size_t> Curator::place(std::span<const std::size_t> wishes, std::size_t needed) {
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

std::optional<TitleBerth> Curator::letter_title(const glm::vec2& size, float ceiling) {
  constexpr float smallest_scale = 0.45F;
  constexpr float margin = 0.3F;
  const std::vector<Run> runs = free_walls(std::nullopt, margin);
  const Run* run = most_prominent(runs, yaw_, size.x * smallest_scale);
  if (run == nullptr) {
    return std::nullopt;
  }
  const float scale = std::min({1.0F, run->length() / size.x, (ceiling - 1.6F) / size.y});
  const glm::vec2 half = size * scale / 2.0F;
  const Placement placement = on_wall(*run, (run->from + run->to) / 2);
  tall_.push_back({placement, {-half.x - margin, 0}, {half.x + margin, 1}});
  draft_.claims.push_back(tall_.back());
  return TitleBerth{placement, std::min(1.6F + half.y, ceiling - 0.8F - half.y), scale};
}

std::optional<Placement> Curator::hang_map(const glm::vec2& spot) {
  constexpr float centre_height = 1.5F;
  constexpr float half = map_board_size.x / 2 + 0.15F;
  std::optional<Placement> nearest;
  for (const Run& run : free_walls(std::nullopt, 0.15F)) {
    if (run.length() < 2 * half) {
      continue;
    }
    // At an end of the run, which leaves the rest of it in one piece.
    for (const float along : {run.from + half, run.to - half}) {
      const Placement end = on_wall(run, along, centre_height);
      if (!nearest || glm::distance(end.position, spot) < glm::distance(nearest->position, spot)) {
        nearest = end;
      }
    }
  }
  if (nearest) {
    draft_.claims.push_back({*nearest, {-half, 0}, {half, 0.1F}});
  }
  return nearest;
}

std::optional<Inscription> Curator::letter_name(float ceiling) const {
  constexpr float size = 0.3F;
  if (chamber_.room == no_room || survey_.plan().rooms[chamber_.room].title.empty()) {
    return std::nullopt;
  }
  Draft high(own_, edgeless_floor);
  high.claims = tall_;
  std::vector<Run> runs;
  for (const Run& wall : walls_) {
    std::ranges::copy(high.free_parts(wall, 0, 0.2F), std::back_inserter(runs));
  }
  const Run* run = most_prominent(runs, yaw_, 2);
  if (run == nullptr) {
    return std::nullopt;
  }
  return Inscription{
      survey_.plan().rooms[chamber_.room].title,
      on_wall(*run, (run->from + run->to) / 2, std::min(room_name_foot + size, ceiling - size)),
      size, run->length() - 0.6F, chamber_.room};
}

}  // namespace vitrine::exhibits
