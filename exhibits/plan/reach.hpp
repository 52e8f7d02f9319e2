#pragma once

#include <vector>

#include "camera/walkable_area.hpp"
#include "exhibits/plan/survey.hpp"

namespace vitrine::exhibits {

/// Where a walk from some start first sets foot in a bay.
struct BayEntry {
  int bay = no_bay;
  glm::vec2 spot{0};
};

struct Reach {
  std::vector<BayEntry> entries;  // the nearest first
  std::vector<bool> squares;      // by Survey::squares().index_of
};

/// Walks from `start`, which is on the floor, through every opening in the map. Given an `area`, it
/// goes only where that leaves room for a visitor.
Reach reach_from(const Survey& survey, const glm::vec2& start,
                 const camera::WalkableArea* area = nullptr);

}  // namespace vitrine::exhibits
