#include "exhibits/plan/survey.hpp"

#include <algorithm>

namespace vitrine::exhibits {
namespace {

constexpr int unlabelled = -1;
constexpr float widest_doorway = 5;
constexpr float widest_doorway_beside_a_wall = 3;
constexpr float longest_bay = 24;

enum class Jamb { none, corner, free_end };

// Whether a wall that comes from the side of `behind` stops at `tile`.
Jamb jamb_at(const TileMap& map, const glm::ivec2& tile, const glm::ivec2& behind) {
  const glm::ivec2 aside(behind.y, behind.x);
  const bool left = map.is_wall(tile + aside);
  const bool right = map.is_wall(tile - aside);
  if (!map.is_wall(tile + behind) || (left && right)) {
    return Jamb::none;
  }
  return left || right ? Jamb::corner : Jamb::free_end;
}

bool is_doorway(Jamb first, Jamb second, int gap, float tile) {
  const float span = static_cast<float>(gap + 1) * tile;
  if (first != Jamb::none && second != Jamb::none) {
    return gap <= 2 || span <= widest_doorway;
  }
  return (first == Jamb::free_end || second == Jamb::free_end) &&
         (gap == 1 || span <= widest_doorway_beside_a_wall);
}

// The first of the fewest equal shares of `length` that are no longer than `most`.
int first_share(int length, int most) {
  const int shares = (length + most - 1) / most;
  return (length + shares - 1) / shares;
}

}  // namespace

Survey::Survey(std::shared_ptr<const FloorPlan> plan)
    : plan_(std::move(plan)),
      squares_{glm::ivec2(-1), plan_->map.size()},
      lintels_(squares_.count()),
      bay_of_(squares_.count(), no_bay) {
  find_doorways(0);
  find_doorways(1);

  std::vector<int> enclosures(squares_.count(), unlabelled);
  std::vector<glm::ivec2> front;
  int count = 0;
  squares_.for_each([&](const glm::ivec2& square) {
    if (enclosures[squares_.index_of(square)] == unlabelled && has_floor(square)) {
      enclosures[squares_.index_of(square)] = count++;
      front = {square};
      spread(front, enclosures);
    }
  });

  // Where two letters share an enclosure, each square goes to the nearer.
  std::vector<int> rooms(squares_.count(), no_room);
  front.clear();
  for (int room = 0; const RoomSpec& spec : plan_->rooms) {
    for (const glm::ivec2& mark : spec.marks) {
      rooms[squares_.index_of(mark)] = room;
      front.push_back(mark);
    }
    ++room;
  }
  spread(front, rooms);
  find_bays(enclosures, rooms);
}

Edge Survey::edge(const glm::ivec2& tile, int axis) const {
  const TileMap& map = plan_->map;
  const glm::ivec2 next = tile + step_along(axis);
  if (!map.is_floor(tile) && !map.is_floor(next)) {
    return map.is_wall(tile) && map.is_wall(next) ? Edge::wall : Edge::brink;
  }
  const glm::ivec2 floor = map.is_floor(tile) ? tile : next;
  return (lintels_[squares_.index_of(floor)] & (1 << axis)) != 0 ? Edge::doorway : Edge::open;
}

void Survey::find_doorways(int axis) {
  const TileMap& map = plan_->map;
  const glm::ivec2 step = step_along(axis);
  squares_.for_each([&](const glm::ivec2& tile) {
    if (!map.is_wall(tile)) {
      return;
    }
    int gap = 0;
    while (map.is_floor(tile + step * (gap + 1))) {
      ++gap;
    }
    const glm::ivec2 opposite = tile + step * (gap + 1);
    if (gap > 0 && map.is_wall(opposite) &&
        is_doorway(jamb_at(map, tile, -step), jamb_at(map, opposite, step), gap, plan_->tile)) {
      for (; gap > 0; --gap) {
        lintels_[squares_.index_of(tile + step * gap)] |= 1 << axis;
      }
    }
  });
}

bool Survey::has_floor(const glm::ivec2& square) const {
  const TileMap& map = plan_->map;
  return map.is_floor(square) || map.is_floor(square + 1) || map.is_floor(square + step_along(0)) ||
         map.is_floor(square + step_along(1));
}

void Survey::spread(std::vector<glm::ivec2>& front, std::vector<int>& labels) const {
  for (std::size_t index = 0; index < front.size(); ++index) {
    const glm::ivec2 square = front[index];
    for (const int axis : {0, 1}) {
      for (const int sign : {-1, 1}) {
        const glm::ivec2 next = square + step_along(axis) * sign;
        if (crossing(square, axis, sign) == Edge::open &&
            labels[squares_.index_of(next)] == unlabelled) {
          labels[squares_.index_of(next)] = labels[squares_.index_of(square)];
          front.push_back(next);
        }
      }
    }
  }
}

void Survey::find_bays(const std::vector<int>& enclosures, const std::vector<int>& rooms) {
  const int most = static_cast<int>(longest_bay / plan_->tile);
  squares_.for_each([&](const glm::ivec2& corner) {
    const std::size_t index = squares_.index_of(corner);
    if (bay_of_[index] != no_bay || enclosures[index] == unlabelled) {
      return;
    }
    const auto joins = [&](const glm::ivec2& square, int axis) {
      return crossing(square, axis, -1) == Edge::open && bay_at(square) == no_bay &&
             rooms[squares_.index_of(square)] == rooms[index];
    };
    glm::ivec2 size(1);
    while (joins(corner + glm::ivec2(size.x, 0), 0)) {
      ++size.x;
    }
    size.x = first_share(size.x, most);
    const auto row_joins = [&] {
      for (int x = 0; x < size.x; ++x) {
        const glm::ivec2 square = corner + glm::ivec2(x, size.y);
        if (!joins(square, 1) || (x > 0 && !joins(square, 0))) {
          return false;
        }
      }
      return true;
    };
    while (size.y < 4 * most && row_joins()) {
      ++size.y;
    }
    size.y = first_share(size.y, most);
    const Bay bay{{corner, corner + size}, enclosures[index], rooms[index]};
    bay.squares.for_each([&](const glm::ivec2& square) {
      bay_of_[squares_.index_of(square)] = static_cast<int>(bays_.size());
    });
    bays_.push_back(bay);
  });
}

}  // namespace vitrine::exhibits
