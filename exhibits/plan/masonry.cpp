#include "exhibits/plan/masonry.hpp"

#include <utility>

namespace vitrine::exhibits {
namespace {

constexpr float half_wall = wall_thickness / 2;

// Calls `visit(first, last)` with the tiles at the ends of each run of edges along `axis` that
// have the same `key(tile)`.
template <typename Key, typename Visit>
void for_each_run(const CellRange& tiles, int axis, const Key& key, const Visit& visit) {
  const glm::ivec2 step = step_along(axis);
  for (int line = tiles.min[1 - axis]; line < tiles.max[1 - axis]; ++line) {
    glm::ivec2 tile = step * tiles.min[axis] + step_along(1 - axis) * line;
    while (tile[axis] < tiles.max[axis]) {
      const glm::ivec2 first = tile;
      const auto kind = key(first);
      do {
        tile += step;
      } while (tile[axis] < tiles.max[axis] && key(tile) == kind);
      visit(first, tile);
    }
  }
}

bool is_lone_post(const TileMap& map, const glm::ivec2& tile) {
  return map.is_wall(tile) && !map.is_wall(tile + step_along(0)) &&
         !map.is_wall(tile - step_along(0)) && !map.is_wall(tile + step_along(1)) &&
         !map.is_wall(tile - step_along(1));
}

// How far a wall's face reaches past the centre of the tile at its end.
float overshoot(const TileMap& map, const glm::ivec2& end, const glm::ivec2& onward,
                const glm::ivec2& outward) {
  if (map.is_wall(end + outward)) {
    return -half_wall;
  }
  return map.is_wall(end + onward) ? 0 : half_wall;
}

WallFace face_along(const Survey& survey, const CellRange& ends, int axis, int side) {
  const glm::ivec2 outward = step_along(1 - axis) * side;
  const glm::vec2 offset = glm::vec2(outward) * half_wall;
  const FloorRectangle line = survey.ground_of(ends);
  return {{line.min + offset, line.max + offset},
          axis,
          side,
          survey.edge(ends.min, axis) == Edge::doorway,
          survey.bay_at(ends.min + glm::min(outward, 0))};
}

void add_sides(const Survey& survey, const CellRange& tiles, int axis, int side,
               std::vector<WallFace>& faces) {
  const TileMap& map = survey.plan().map;
  const glm::ivec2 step = step_along(axis);
  const glm::ivec2 outward = step_along(1 - axis) * side;
  const auto key = [&](const glm::ivec2& tile) {
    const Edge edge = survey.edge(tile, axis);
    const bool buried = map.is_wall(tile + outward) && map.is_wall(tile + outward + step);
    if (edge != Edge::doorway && (edge != Edge::wall || buried)) {
      return glm::ivec3(-1);
    }
    const int bay = survey.bay_at(tile + glm::min(outward, 0));
    const Bay faced = bay == no_bay ? Bay{.enclosure = -1} : survey.bays()[bay];
    return glm::ivec3(static_cast<int>(edge), faced.enclosure, faced.room);
  };
  for_each_run(tiles, axis, key, [&](const glm::ivec2& first, const glm::ivec2& last) {
    if (key(first).x < 0) {
      return;
    }
    WallFace face = face_along(survey, {first, last}, axis, side);
    if (face.lintel) {
      face.line.min[axis] += map.is_wall(first) ? half_wall : 0;
      face.line.max[axis] -= map.is_wall(last) ? half_wall : 0;
    } else {
      face.line.min[axis] -= overshoot(map, first, -step, outward);
      face.line.max[axis] += overshoot(map, last, step, outward);
    }
    faces.push_back(face);
  });
}

void add_ends(const Survey& survey, const CellRange& tiles, int axis, int side,
              std::vector<WallFace>& faces) {
  const TileMap& map = survey.plan().map;
  const glm::ivec2 step = step_along(axis);
  tiles.for_each([&](const glm::ivec2& tile) {
    if (map.is_wall(tile) && !map.is_wall(tile + step) && !map.is_wall(tile - step) &&
        !map.is_wall(tile + step_along(1 - axis) * side)) {
      WallFace& face = faces.emplace_back(face_along(survey, {tile, tile}, axis, side));
      face.lintel = false;
      face.line.min[axis] -= half_wall;
      face.line.max[axis] += half_wall;
    }
  });
}

template <typename Filled>
std::vector<FloorRectangle> merged_ground(const CellRange& cells, float side,
                                          const Filled& filled) {
  std::vector<FloorRectangle> ground;
  for (const CellRange& merged : merged_cells(cells, filled)) {
    ground.push_back({glm::vec2(merged.min) * side, glm::vec2(merged.max) * side});
  }
  return ground;
}

}  // namespace

std::vector<FloorRectangle> walls_in(const Survey& survey, const CellRange& tiles) {
  std::vector<FloorRectangle> walls;
  for (const int axis : {0, 1}) {
    const auto is_wall = [&](const glm::ivec2& tile) {
      return survey.edge(tile, axis) == Edge::wall;
    };
    for_each_run(tiles, axis, is_wall, [&](const glm::ivec2& first, const glm::ivec2& last) {
      if (is_wall(first)) {
        walls.push_back(survey.ground_of({first, last}).grown(half_wall));
      }
    });
  }
  tiles.for_each([&](const glm::ivec2& tile) {
    if (is_lone_post(survey.plan().map, tile)) {
      walls.push_back(survey.ground_of({tile, tile}).grown(half_wall));
    }
  });
  return walls;
}

std::vector<FloorRectangle> parapets_in(const Survey& survey, const CellRange& squares) {
  const auto is_parapet = [&](const glm::ivec2& quarter) {
    return survey.bay_at(quarter >> 1) != no_bay && survey.plan().map.at((quarter + 1) >> 1) == ' ';
  };
  return merged_ground({squares.min * 2, squares.max * 2}, survey.plan().tile / 2, is_parapet);
}

std::vector<FloorRectangle> thick_walls_in(const Survey& survey, const CellRange& squares) {
  return merged_ground(squares, survey.plan().tile, [&](const glm::ivec2& square) {
    return survey.edge(square, 0) == Edge::wall &&
           survey.edge(square + step_along(1), 0) == Edge::wall;
  });
}

std::vector<Doorway> doorways_in(const Survey& survey, const CellRange& tiles) {
  const TileMap& map = survey.plan().map;
  std::vector<Doorway> doorways;
  for (const int axis : {0, 1}) {
    const glm::ivec2 step = step_along(axis);
    const auto is_doorway = [&](const glm::ivec2& tile) {
      return survey.edge(tile, axis) == Edge::doorway;
    };
    for_each_run(tiles, axis, is_doorway, [&](glm::ivec2 first, glm::ivec2 last) {
      if (!is_doorway(first)) {
        return;
      }
      while (!map.is_wall(first)) {
        first -= step;
      }
      while (!map.is_wall(last)) {
        last += step;
      }
      const FloorRectangle line = survey.ground_of({first, last});
      const glm::vec2 margin = glm::vec2(step_along(1 - axis) - step) * half_wall;
      doorways.push_back({{line.min - margin, line.max + margin}, axis});
    });
  }
  return doorways;
}

std::vector<WallFace> faces_in(const Survey& survey, const CellRange& tiles) {
  std::vector<WallFace> faces;
  for (const int axis : {0, 1}) {
    for (const int side : {-1, 1}) {
      add_sides(survey, tiles, axis, side, faces);
      add_ends(survey, tiles, axis, side, faces);
    }
  }
  return faces;
}

std::vector<camera::Footprint> masonry_footprints(const Survey& survey, float height) {
  return masonry_footprints_in(survey, survey.squares(), height);
}

std::vector<camera::Footprint> masonry_footprints_in(const Survey& survey, const CellRange& squares,
                                                     float height) {
  std::vector<camera::Footprint> footprints;
  const auto add = [&](const std::vector<FloorRectangle>& grounds, float top) {
    for (const FloorRectangle& ground : grounds) {
      footprints.push_back(camera::footprint_of(camera::Extent{ground.min, ground.max}, top));
      footprints.back().blocks_glides = true;
    }
  };
  add(walls_in(survey, squares), height);
  add(parapets_in(survey, squares), parapet_height);
  add(merged_ground(squares.grown(1), survey.plan().tile,
                    [&](const glm::ivec2& square) { return survey.bay_at(square) == no_bay; }),
      height);
  return footprints;
}

}  // namespace vitrine::exhibits
