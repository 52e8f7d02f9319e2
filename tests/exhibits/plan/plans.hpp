#pragma once

#include <random>
#include <string>
#include <vector>

#include "exhibits/plan/building.hpp"

namespace vitrine::exhibits {

using Rows = std::vector<std::string>;

inline TileMap map_of(const Rows& rows) {
  TileMap map(glm::ivec2(rows.front().size(), rows.size()));
  CellRange{{0, 0}, map.size()}.for_each(
      [&](const glm::ivec2& tile) { map.set(tile, rows[tile.y][tile.x]); });
  return map;
}

/// Each `B` of `rows` is a bench on the floor.
inline FloorPlan plan_of(const Rows& rows, int chunk = 16) {
  return {.chunk = chunk, .map = map_of(rows), .props = map_of(rows), .legend = {{'B', {}}}};
}

inline std::shared_ptr<const Building> building_of(FloorPlan plan) {
  return std::make_shared<Building>(Building{Survey(std::make_shared<FloorPlan>(std::move(plan)))});
}

/// Rooms of 9 by 9 tiles, each with a bench, and a doorway to each neighbour, out of line with the
/// one before.
inline Rows grid_of_rooms(int across) {
  const int side = across * 10 + 1;
  Rows rows(side, std::string(side, '.'));
  CellRange{{0, 0}, {side, side}}.for_each([&](const glm::ivec2& tile) {
    for (const int axis : {0, 1}) {
      const int line = tile[axis];
      const int door = tile[1 - axis] % 10 - (line % 20 == 0 ? 2 : 7);
      if (line % 10 == 0 && (line == 0 || line == side - 1 || door < 0 || door > 1)) {
        rows[tile.y][tile.x] = '#';
      }
    }
    if (tile % 10 == glm::ivec2(5, 3)) {
      rows[tile.y][tile.x] = 'B';
    }
  });
  return rows;
}

/// Floor, scribbled over with stretches of wall, nothing, benches and more floor.
inline Rows random_rows(std::mt19937& random, int side) {
  Rows rows(side, std::string(side, '.'));
  const std::string marks = "######.. B";
  for (int stroke = 0; stroke < side * side / 14; ++stroke) {
    const char mark = marks[random() % marks.size()];
    const glm::ivec2 step = step_along(static_cast<int>(random() % 2));
    glm::ivec2 tile;
    tile.x = static_cast<int>(random() % side);
    tile.y = static_cast<int>(random() % side);
    for (auto left = 1 + random() % (mark == '#' ? 12 : 2);
         left > 0 && tile.x < side && tile.y < side; --left, tile += step) {
      rows[tile.y][tile.x] = mark;
    }
  }
  return rows;
}

}  // namespace vitrine::exhibits
