#include "exhibits/plan/reach.hpp"

#include "exhibits/scene/space.hpp"

namespace vitrine::exhibits {
namespace {

// Each step is as long as the body is deep in something, so that it passes over no clear spot.
bool has_room_on_edge(const camera::WalkableArea& area, const glm::vec2& middle,
                      const glm::vec2& half_edge) {
  constexpr double shortest_step = 0.01;
  const double length = glm::length(half_edge);
  for (const double side : {1.0, -1.0}) {
    for (double along = 0; along <= length;) {
      const glm::dvec2 spot = glm::dvec2(middle) + glm::dvec2(half_edge) * (side * along / length);
      if (area.is_clear(spot, design_body_radius)) {
        return true;
      }
      double depth = shortest_step;
      for (const camera::Footprint* footprint :
           area.footprints_in(camera::Extent{spot, spot}.grown(design_body_radius))) {
        depth = std::max(depth, design_body_radius - camera::separation(*footprint, spot).distance);
      }
      along += depth;
    }
  }
  return false;
}

}  // namespace

Reach reach_from(const Survey& survey, const glm::vec2& start, const camera::WalkableArea* area) {
  const CellRange& squares = survey.squares();
  const float tile = survey.plan().tile;
  Reach reach{.squares = std::vector<bool>(squares.count())};
  std::vector<bool> entered(survey.bays().size());
  std::vector<glm::ivec2> front;
  const auto enter = [&](const glm::ivec2& square, const glm::vec2& spot) {
    front.push_back(square);
    reach.squares[squares.index_of(square)] = true;
    if (const int bay = survey.bay_at(square); !entered[bay]) {
      entered[bay] = true;
      reach.entries.push_back({bay, spot});
    }
  };
  if (survey.bay_under(start) != no_bay) {
    enter(survey.square_under(start), start);
  }
  // NOLINTNEXTLINE(modernize-loop-convert): the front grows while it is walked
  for (std::size_t index = 0; index < front.size(); ++index) {
    const glm::ivec2 square = front[index];
    for (const int axis : {0, 1}) {
      for (const int sign : {-1, 1}) {
        const glm::ivec2 next = square + step_along(axis) * sign;
        const Edge edge = survey.crossing(square, axis, sign);
        if (edge == Edge::wall || edge == Edge::brink || reach.squares[squares.index_of(next)]) {
          continue;
        }
        const glm::vec2 middle = glm::vec2(square + next + 1) * (tile / 2);
        if (area == nullptr ||
            has_room_on_edge(*area, middle, glm::vec2(step_along(1 - axis)) * (tile / 2))) {
          enter(next, middle);
        }
      }
    }
  }
  return reach;
}

}  // namespace vitrine::exhibits
