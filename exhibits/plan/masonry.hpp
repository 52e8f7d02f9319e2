#pragma once

#include <vector>

#include "camera/footprint.hpp"
#include "exhibits/plan/survey.hpp"

// The solid parts of a plan within some range, each merged as far as it goes in that range.
namespace vitrine::exhibits {

inline constexpr float parapet_height = 1.0F;

/// Where walls stand, with a post for each `#` that has no neighbour.
std::vector<FloorRectangle> walls_in(const Survey& survey, const CellRange& tiles);

/// The low walls that stand wherever the floor ends at nothing.
std::vector<FloorRectangle> parapets_in(const Survey& survey, const CellRange& squares);

/// The squares that are wall at all four corners.
std::vector<FloorRectangle> thick_walls_in(const Survey& survey, const CellRange& squares);

struct Doorway {
  FloorRectangle ground;  // between the jambs, and as thick as the wall
  int axis = 0;           // along which the wall runs

  bool operator==(const Doorway&) const = default;
};

/// Those that reach into the range, each of them whole.
std::vector<Doorway> doorways_in(const Survey& survey, const CellRange& tiles);

/// One side of a wall or a lintel, from corner to corner or to where the room changes.
struct WallFace {
  FloorRectangle line;  // which has no thickness
  int axis = 0;         // along which it runs
  int side = 1;         // it faces this way along the other axis
  bool lintel = false;
  int bay = no_bay;  // the first that it faces

  glm::vec2 normal() const { return step_along(1 - axis) * side; }
  float length() const { return line.size()[axis]; }
};

/// The ends of walls are among them.
std::vector<WallFace> faces_in(const Survey& survey, const CellRange& tiles);

/// Of the whole plan. All that is not floor is solid, so a clear spot is always on the floor.
std::vector<camera::Footprint> masonry_footprints(const Survey& survey, float height);

/// The same for a part of the plan.
std::vector<camera::Footprint> masonry_footprints_in(const Survey& survey, const CellRange& squares,
                                                     float height);

}  // namespace vitrine::exhibits
