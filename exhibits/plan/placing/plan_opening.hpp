#pragma once

#include "exhibits/layout/layout.hpp"
#include "exhibits/plan/building.hpp"

namespace vitrine::exhibits {

/// Where the author wants visitors to start, or else with their back to a wall of the first room.
/// It is on the floor, but perhaps not clear.
Placement start_in(const Survey& survey, const Brief& brief);

/// On foot at the start, and in orbit high over the building.
Opening opening_of(const Building& building, const Placement& start,
                   const camera::WalkableArea& area);

}  // namespace vitrine::exhibits
