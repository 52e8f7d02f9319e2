// Each quadrant about the eye is swept row by row, outwards. A square keeps the fan of directions
// in which the eye sees into it, and hands on to its two farther neighbours what passes their edge.
#include "exhibits/plan/sight.hpp"

#include <algorithm>

namespace vitrine::exhibits {
namespace {

// Directions within a quadrant, from 0 along x to 1 along z.
struct Fan {
  float from = 1;
  float to = 0;

  bool empty() const { return from > to; }
};

float bearing_of(const glm::vec2& offset) {
  return offset.y / (offset.x + offset.y);
}

void widen(Fan& fan, const Fan& source, float from, float to) {
  const Fan passing{std::max(source.from, from), std::min(source.to, to)};
  if (!passing.empty()) {
    fan = {std::min(fan.from, passing.from), std::max(fan.to, passing.to)};
  }
}

void sweep_quadrant(const Survey& survey, const glm::vec2& eye, const glm::ivec2& sign, int reach,
                    std::vector<int>& bays) {
  const glm::ivec2 origin = survey.square_under(eye);
  const glm::vec2 inside = eye / survey.plan().tile - glm::vec2(origin);
  // From the eye to the far corner of its own square.
  const glm::vec2 first = glm::max(
      glm::vec2(sign.x > 0 ? 1 - inside.x : inside.x, sign.y > 0 ? 1 - inside.y : inside.y), 1e-4F);
  std::vector<Fan> row{{0, 1}};
  std::vector<Fan> next;
  for (int z = 0; z <= reach && !row.empty(); ++z) {
    next.clear();
    for (int x = 0; x < static_cast<int>(row.size()) && x * x + z * z <= reach * reach; ++x) {
      const Fan fan = row[x];
      const glm::ivec2 square = origin + glm::ivec2(x, z) * sign;
      if (fan.empty() || !survey.squares().holds(square)) {
        continue;
      }
      if (const int bay = survey.bay_at(square); bays.empty() || bays.back() != bay) {
        bays.push_back(bay);
      }
      // From out of doors, the far side of a wall belongs to the bay behind it.
      for (int axis = 0; axis < 2 && bays.back() == no_bay; ++axis) {
        bays.insert(bays.end(), {survey.bay_at(square + step_along(axis) * sign), no_bay});
      }
      const glm::vec2 outer = first + glm::vec2(x, z);
      const glm::vec2 inner = glm::max(outer - 1.0F, 0.0F);
      const float corner = bearing_of(outer);
      if (survey.crossing(square, 0, sign.x) != Edge::wall) {
        row.resize(std::max<std::size_t>(row.size(), x + 2));
        widen(row[x + 1], fan, bearing_of({outer.x, inner.y}), corner);
      }
      if (survey.crossing(square, 1, sign.y) != Edge::wall) {
        next.resize(x + 1);
        widen(next[x], fan, corner, bearing_of({inner.x, outer.y}));
      }
    }
    row.swap(next);
  }
}

std::vector<int> distinct_bays(std::vector<int> bays) {
  std::ranges::sort(bays);
  bays.erase(std::unique(bays.begin(), bays.end()), bays.end());
  std::erase(bays, no_bay);
  return bays;
}

}  // namespace

std::vector<int> bays_in_sight(const Survey& survey, const glm::vec2& eye, float distance) {
  std::vector<int> bays;
  for (const glm::ivec2& sign : {glm::ivec2(1, 1), {1, -1}, {-1, 1}, {-1, -1}}) {
    sweep_quadrant(survey, eye, sign, static_cast<int>(distance / survey.plan().tile), bays);
  }
  return distinct_bays(std::move(bays));
}

std::vector<int> bays_within(const Survey& survey, const glm::vec2& eye, float distance) {
  const CellRange squares = survey.squares_under(FloorRectangle{eye, eye}.grown(distance));
  std::vector<int> bays;
  for (int z = squares.min.y; z < squares.max.y; ++z) {
    for (int x = squares.min.x; x < squares.max.x; ++x) {
      if (const int bay = survey.bay_at({x, z}); bay != no_bay) {
        const CellRange& own = survey.bays()[bay].squares;
        if (z == std::max(own.min.y, squares.min.y)) {
          bays.push_back(bay);
        }
        x = own.max.x - 1;
      }
    }
  }
  return distinct_bays(std::move(bays));
}

}  // namespace vitrine::exhibits
