#pragma once

#include <optional>
#include <span>

#include "exhibits/layout/patch.hpp"
#include "exhibits/plan/floor_plan.hpp"

namespace vitrine::exhibits {

/// A plan's map with one more room.
struct Annex {
  TileMap map;
  glm::ivec2 first_tile{0};  // of the new floor
  Patch doorway;             // with the way up to it
};

/// Builds a room on to the east or the south, so that no coordinate changes. Its doorway goes where
/// it meets the fewest of `things`, and none of `fixtures`. Nothing if no outer wall has space.
std::optional<Annex> plan_annex(const FloorPlan& plan, std::span<const Patch> things,
                                std::span<const Patch> fixtures);

}  // namespace vitrine::exhibits
