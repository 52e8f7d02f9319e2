#pragma once

#include <memory>
#include <span>
#include <vector>

#include "exhibits/layout/layout.hpp"
#include "exhibits/plan/building.hpp"
#include "exhibits/plan/room_wish.hpp"

namespace vitrine::exhibits {

/// A wish that could not be granted as it was made.
struct Compromise {
  enum class Kind { not_along_there, not_on_that_wall, not_in_that_room, nowhere, smaller };

  Kind kind = Kind::nowhere;
  std::size_t wish = 0;
};

/// Where the ensemble that an exhibit belongs to has been put. A lone exhibit is its own.
struct Whole {
  std::size_t first = 0;   // of its exhibits
  Placement placement;     // with the scale at which it is shown
  float elevation = 0;     // of its middle
  bool has_panel = false;  // because it found no wall
};

struct PlanLayout {
  Layout layout;
  std::shared_ptr<const Building> building;
  std::vector<Compromise> compromises;
  std::vector<std::size_t> squeezed = {};  // the wishes that fitted on no wall and in no row
  std::vector<Whole> wholes = {};          // for each exhibit, once ensembles have been parted
};

/// Places a brief's wishes in a plan that has some floor. `rooms` has an entry for each wish. What
/// names no room is shared out, in order, among the rooms nearest the start. Pinning a piece to a
/// wall leaves the others on theirs, as far as there is room.
PlanLayout lay_out_plan(std::shared_ptr<const FloorPlan> plan, const Brief& brief,
                        std::span<const RoomWish> rooms);

}  // namespace vitrine::exhibits
