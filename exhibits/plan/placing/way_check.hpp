#pragma once

#include <optional>
#include <span>
#include <vector>

#include "exhibits/layout/layout.hpp"
#include "exhibits/plan/survey.hpp"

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

}  // namespace vitrine::exhibits
