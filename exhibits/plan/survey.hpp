#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "exhibits/plan/floor_plan.hpp"
#include "exhibits/plan/grid.hpp"

// Walls run between the centres of tiles, so the natural cell of a plan is the square between four
// centres: walls lie on its edges and never in it. Square s has tile s as its north-west corner.
namespace vitrine::exhibits {

enum class Edge : std::uint8_t {
  open,
  doorway,  // under a lintel
  wall,
  brink,  // there is no floor along it, and no wall
};

inline constexpr int no_bay = -1;
inline constexpr int no_room = -1;

/// A rectangle of squares with no wall or lintel across it. Each has its own lighting tracks.
struct Bay {
  CellRange squares;
  int enclosure = 0;  // all that joins it without a doorway, and so shares its light
  int room = no_room;
};

/// What follows from a plan's map: doorways, enclosures, rooms and bays. It takes time in
/// proportion to the map, and holds no geometry.
class Survey {
 public:
  explicit Survey(std::shared_ptr<const FloorPlan> plan);

  const FloorPlan& plan() const { return *plan_; }
  const CellRange& squares() const { return squares_; }
  const std::vector<Bay>& bays() const { return bays_; }

  /// From a tile's centre to that of the next along `axis`.
  Edge edge(const glm::ivec2& tile, int axis) const;
  /// Between a square and the next along `axis`, backwards if `sign` is -1.
  Edge crossing(const glm::ivec2& square, int axis, int sign) const {
    return edge(sign > 0 ? square + step_along(axis) : square, 1 - axis);
  }

  /// `no_bay` for a square with no floor at any corner.
  int bay_at(const glm::ivec2& square) const {
    return squares_.holds(square) ? bay_of_[squares_.index_of(square)] : no_bay;
  }
  int bay_under(const glm::vec2& point) const { return bay_at(square_under(point)); }
  glm::ivec2 square_under(const glm::vec2& point) const {
    return glm::floor(glm::clamp(point / plan_->tile, -1e6F, 1e6F));
  }
  FloorRectangle ground_of(const CellRange& squares) const {
    return {glm::vec2(squares.min) * plan_->tile, glm::vec2(squares.max) * plan_->tile};
  }
  /// The squares that a rectangle touches.
  CellRange squares_under(const FloorRectangle& ground) const {
    return CellRange{square_under(ground.min), square_under(ground.max) + 1}.within(squares_);
  }
  const RoomFinish& finish_of(int room) const {
    return room == no_room ? plan_->plain : plan_->rooms[room].finish;
  }

 private:
  void find_doorways(int axis);
  bool has_floor(const glm::ivec2& square) const;
  void spread(std::vector<glm::ivec2>& front, std::vector<int>& labels) const;
  void find_bays(const std::vector<int>& enclosures, const std::vector<int>& rooms);

  std::shared_ptr<const FloorPlan> plan_;
  CellRange squares_;
  std::vector<std::uint8_t> lintels_;  // for each tile, a bit for each axis
  std::vector<int> bay_of_;
  std::vector<Bay> bays_;
};

}  // namespace vitrine::exhibits
