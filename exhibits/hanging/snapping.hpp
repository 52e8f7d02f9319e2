#pragma once

#include <optional>
#include <vector>

#include "exhibits/plan/grid.hpp"

namespace vitrine::exhibits {

/// Shows what a piece has snapped to.
struct GuideLine {
  enum class Kind { eye_line, middle, neighbour, even_gap };

  Kind kind = Kind::neighbour;
  glm::vec3 from{0};
  glm::vec3 to{0};
};

/// A wall as one faces it, or a room's floor, with what is on it already.
struct SnappingPlane {
  FloorRectangle bounds;
  std::vector<FloorRectangle> neighbours;
  std::optional<float> eye_line;  // a wall has one
};

struct Snapped {
  glm::vec2 shift{0};
  std::vector<GuideLine> guides;  // in the plane, with a z of 0
};

/// Along each axis, moves a rectangle to the nearest guide that is within `reach`.
Snapped snap_to_guides(const FloorRectangle& moving, const SnappingPlane& plane, float reach);

}  // namespace vitrine::exhibits
