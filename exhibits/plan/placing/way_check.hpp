#pragma once

#include <optional>
#include <span>
#include <vector>

#include "exhibits/layout/layout.hpp"
#include "exhibits/layout/patch.hpp"
#include "exhibits/plan/masonry.hpp"

namespace vitrine::exhibits {

/// A plan while it is being filled.
struct PartlyFilledPlan {
  const Survey& survey;
  std::span<const Furniture> obstacles;
  std::optional<glm::vec2> start;
  std::span<const std::optional<Berth>> berths;
};

/// Whether the berths with these indices may stay. Nothing of them is in a wall or in anything
/// else; visitors can still walk wherever they could, but for corners that hold nothing; and they
/// can get to a view of these and of every piece that had one. It looks only a few metres round
/// them, so it also refuses what would force a long detour.
bool keeps_ways_open(const PartlyFilledPlan& plan, std::span<const std::size_t> added);

/// A few metres of any floor, round what is being put on it.
struct Neighbourhood {
  FloorRectangle window;
  std::vector<camera::Footprint> fixed;  // all that is solid there and no exhibit's
  std::vector<const Berth*> berths;      // that were there before
  std::optional<glm::vec2> start;
  std::vector<Doorway> doorways;
};

/// The window of the neighbourhood of some berths. There must be one at least.
FloorRectangle window_round(std::span<const Berth* const> fresh);
/// The floor that the exhibit keeps visitors from.
std::vector<camera::Footprint> footprints_of(const Berth& berth);
Patch patch_under(const camera::Footprint& footprint);
/// As above, but it does not look for overlaps.
bool keeps_ways_open(const Neighbourhood& around, std::span<const Berth* const> fresh);

}  // namespace vitrine::exhibits
