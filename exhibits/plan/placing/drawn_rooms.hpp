#pragma once

#include <optional>
#include <vector>

#include "exhibits/language/prompts.hpp"
#include "exhibits/plan/placing/plan_layout.hpp"

namespace vitrine::exhibits {

/// Lays out a gallery that is one room, in which some pictures are pinned and some are not, as
/// nearly as it is without the pins. Nothing for any other, or if a pin cannot be met.
std::optional<Layout> lay_out_pinned_room(const Brief& brief, const std::vector<RoomWish>& rooms);

/// Draws a plan for a brief that has none, and lays the brief out in it: a room for each name that
/// the wishes give, and one for those that give none, each split until it is of a walkable size.
/// Nothing if one room would do and no wish speaks of a room.
std::optional<PlanLayout> lay_out_in_own_rooms(const Brief& brief, std::vector<RoomWish> rooms,
                                               const Prompts& prompts);

}  // namespace vitrine::exhibits
