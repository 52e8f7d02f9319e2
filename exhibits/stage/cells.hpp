#pragma once

#include <cmath>
#include <map>
#include <utility>

#include <glm/glm.hpp>

namespace vitrine::exhibits {

/// Small things of the stage are joined, so as to be drawn in few calls, but only with their
/// neighbours, so that those out of sight cost nothing and those far away little.
template <typename Content>
class Cells {
 public:
  using Cell = std::pair<long, long>;

  Content& operator[](const Cell& cell) { return cells_[cell]; }
  Content& at(const glm::vec3& place) {
    constexpr float side = 12;
    return cells_[{std::lround(place.x / side - 0.5F), std::lround(place.z / side - 0.5F)}];
  }

  auto begin() { return cells_.begin(); }
  auto end() { return cells_.end(); }

 private:
  std::map<Cell, Content> cells_;
};

}  // namespace vitrine::exhibits
