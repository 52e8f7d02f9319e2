#pragma once

#include <vector>

#include "exhibits/layout/draft.hpp"
#include "exhibits/plan/reach.hpp"

namespace vitrine::exhibits {

/// What is furnished as one: a room with a letter, or an enclosure that has none.
struct Chamber {
  int room = no_room;
  std::vector<BayEntry> bays;  // the first is where visitors come in
  FloorRectangle bounds;
  bool reached = true;
};

/// In the order in which a walk from `start` comes to them, and then the rooms that it misses.
std::vector<Chamber> chambers_from(const Survey& survey, const glm::vec2& start);

/// The quarter turn that leads from a bay's entry into it.
float yaw_on_entering(const Survey& survey, const BayEntry& entry);

/// A chamber's walls, as one who enters along `yaw` goes round them: left, ahead, right, behind.
std::vector<Run> walls_round(const Survey& survey, const Chamber& chamber, float yaw);

/// What must stay free in and about a chamber: its props, and the way through each doorway.
std::vector<Patch> fixed_claims(const Survey& survey, const Chamber& chamber);

}  // namespace vitrine::exhibits
