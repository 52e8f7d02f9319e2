#include "exhibits/plan/reach.hpp"

#include "exhibits/scene/space.hpp"

namespace vitrine::exhibits {
namespace {

bool has_room_on_edge(const camera::WalkableArea& area, const glm::vec2& middle,
                      const glm::vec2& half_edge) {
  const int steps = static_cast<int>(std::ceil(glm::length(half_edge) / 0.1F));
  for (int step = 0; step <= steps; ++step) {
    const glm::vec2 offset = half_edge * (static_cast<float>(step) / static_cast<float>(steps));
    if (area.is_clear(middle + offset, design_body_radius) ||
        area.is_clear(middle - offset, design_body_radius)) {
      return true;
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
