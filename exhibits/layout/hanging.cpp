#include <algorithm>
#include <cmath>

#include "exhibits/layout/spacing.hpp"
#include "exhibits/layout/steps.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float side_aisle = 2 * design_body_radius;

std::vector<Run> free_wall_runs(const Draft& draft, const Allowance& allowance, float depth) {
  constexpr std::array reluctance{1.0F, 0.5F, 1.0F, 1.3F};
  const float corner = allowance.crowded() ? 0.15F : 0.4F;
  const std::array<Run, 4> walls = draft.walls();
  std::vector<Run> runs;
  for (int index = 0; index < 4; ++index) {
    if (allowance.walls == 1 ? index != 1 : index >= allowance.walls) {
      continue;
    }
    Run wall = walls.at(index);
    wall.from += corner;
    wall.to -= corner;
    wall.reluctance = reluctance.at(index);
    std::ranges::copy(draft.free_parts(wall, 0, depth), std::back_inserter(runs));
  }
  return runs;
}

// A line of partitions across the room at `z`, open at the sides and in the middle. Returns their
// faces in the order of a walk along the front and back along the rear.
std::vector<Run> add_partitions(Draft& draft, float z, float aisle, float height) {
  constexpr float longest = 10;
  constexpr float doorway = 2.4F;
  constexpr float half_thickness = 0.12F;
  const Placement line = within(draft.room, Placement{{0, z}, half_turn});
  const float half_span = draft.half_room.x - aisle;
  const bool central_door = half_span > 4;
  const int pairs = static_cast<int>(std::ceil(half_span / (longest + doorway)));
  const int count = central_door ? 2 * pairs : 1;
  const float pitch = (2 * half_span + doorway) / static_cast<float>(count);
  std::vector<Run> fronts;
  std::vector<Run> rears;
  for (int index = 0; index < count; ++index) {
    const float from = -half_span + pitch * static_cast<float>(index);
    for (const Run& part : draft.free_parts({line, from, from + pitch - doorway}, aisle, aisle)) {
      const float half = part.length() / 2 - (part.from > from ? 1.0F : 0.0F);
      if (half < 0.9F) {
        continue;
      }
      const Placement centre = within(line, Placement{{(part.from + part.to) / 2, 0}});
      draft.add({FurnitureKind::panel,
                 centre.position,
                 {2 * half, 2 * half_thickness},
                 line.yaw,
                 height});
      fronts.push_back({within(centre, Placement{{0, half_thickness}}), -half, half});
      rears.push_back({within(centre, Placement{{0, -half_thickness}, half_turn}), -half, half});
    }
  }
  fronts.insert(fronts.end(), rears.rbegin(), rears.rend());
  return fronts;
}

}  // namespace

std::optional<Patch> hang_in_order(Draft& draft, std::span<const std::size_t> wishes,
                                   const Allowance& allowance) {
  const glm::vec2 half = draft.half_room - glm::vec2(side_aisle, 0);
  Patch rest{draft.room, -half, half};
  if (wishes.empty()) {
    return rest;
  }
  std::vector<float> widths;
  std::vector<std::optional<Placement>> homes;
  float viewing = 0;
  float top = 0;
  for (const std::size_t wish : wishes) {
    const Space& space = draft.brief->wishes[wish].space;
    widths.push_back(space.extent.size().x);
    viewing = std::max(viewing, space.view_spot.y + design_body_radius + 0.05F);
    top = std::max(top, space.extent.max.y + lift_for(draft.brief->wishes[wish]));
    homes.push_back(draft.homes.empty() ? std::nullopt : draft.homes[wish]);
  }
  if (allowance.crowded()) {
    viewing = std::min(viewing, 1.6F);
  }

  std::vector<Run> runs = free_wall_runs(draft, allowance, allowance.crowded() ? 1.0F : viewing);
  const auto wall_runs = static_cast<std::ptrdiff_t>(runs.size());
  rest.max.y = draft.half_room.y - viewing;
  if (allowance.walls > 1) {
    rest.max.x = draft.half_room.x - viewing;
    rest.min.x = -rest.max.x;
  }
  const float pitch = 2 * viewing + allowance.gap + 0.3F;
  const float foyer = allowance.crowded() ? 2.5F : 5.5F;
  for (float z = draft.half_room.y; !fits_in_order(widths, runs, allowance.gap);) {
    z -= pitch;
    if (!allowance.partitions || z < foyer - draft.half_room.y) {
      return std::nullopt;
    }
    const auto faces = add_partitions(draft, z, viewing + 0.1F, std::max(top + 0.4F, 2.8F));
    runs.insert(runs.begin() + wall_runs, faces.begin(), faces.end());
    rest.max.y = z - viewing - 0.2F;
  }

  const std::vector<Slot> slots = space_on_home_walls(widths, runs, allowance.gap, homes);
  for (std::size_t at = 0; at < wishes.size(); ++at) {
    const Space& space = draft.brief->wishes[wishes[at]].space;
    const Run& run = runs[slots[at].run];
    // Alone on the far wall, the piece itself is centred, and not the piece with its label.
    const float middle = (run.from + run.to) / 2;
    const bool centred = wishes.size() == 1 && middle + space.extent.max.x <= run.to;
    const float along = centred ? middle : slots[at].left - space.extent.min.x;
    Placement placement = within(run.frame, Placement{{along, 0}});
    placement.lift = lift_for(draft.brief->wishes[wishes[at]]);
    draft.settle(wishes[at], {space, placement, run.cutaway});
  }
  return rest;
}

}  // namespace vitrine::exhibits
