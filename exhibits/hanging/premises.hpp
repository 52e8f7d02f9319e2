#pragma once

#include <optional>
#include <vector>

#include "exhibits/layout/draft.hpp"
#include "exhibits/plan/building.hpp"
#include "exhibits/plan/masonry.hpp"

namespace vitrine::exhibits {

/// One side of a wall, a partition or an obstacle.
struct HangingWall {
  Run run;
  float height = 0;
  float highest = 0;  // that a piece may reach without raising the ceiling
};

/// A title or a map.
struct WallSign {
  Patch patch;
  float foot = 0;
  float top = 0;
};

/// All that stays where it is while some exhibits of a layout are moved. It holds copies.
struct Premises {
  /// `building` is null for a single room.
  Premises(const Layout& layout, const Building* building, const std::vector<std::size_t>& moving);

  /// The floor of the room at a spot, within its walls. Nothing out of doors.
  std::optional<FloorRectangle> room_at(const glm::vec2& spot) const;

  std::vector<HangingWall> walls;
  std::vector<WallSign> signs;
  std::vector<std::pair<std::size_t, Berth>> others;  // each with its index
  camera::WalkableArea fixed;                         // without any exhibit
  std::vector<Doorway> doorways;
  std::vector<FloorRectangle> rooms;
  glm::vec2 start;
  bool is_one_room;
};

}  // namespace vitrine::exhibits
