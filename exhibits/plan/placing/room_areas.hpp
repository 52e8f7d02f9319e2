#pragma once

#include <vector>

#include "exhibits/layout/draft.hpp"
#include "exhibits/plan/reach.hpp"
#include "exhibits/plan/room_wish.hpp"

namespace vitrine::exhibits {

/// What is furnished as one: a room with a letter, or an enclosure that has none.
struct RoomArea {
  int room = no_room;
  std::vector<BayEntry> bays;  // the first is where visitors come in
  FloorRectangle bounds;
  bool reached = true;
};

/// In the order in which a walk from `start` comes to them, and then the rooms that it misses.
std::vector<RoomArea> room_areas_from(const Survey& survey, const glm::vec2& start);

/// The quarter turn that leads from a bay's entry into it.
float yaw_on_entering(const Survey& survey, const BayEntry& entry);

/// An area's walls, as one who enters along `yaw` goes round them: left, ahead, right, behind.
std::vector<Run> walls_round(const Survey& survey, const RoomArea& area, float yaw);

/// The way that the wall on that side of a room faces.
glm::vec2 inward_from(Compass side);

/// What must stay free in and about an area: its props, and the way through each doorway.
std::vector<Patch> fixed_claims(const Survey& survey, const RoomArea& area);

}  // namespace vitrine::exhibits
