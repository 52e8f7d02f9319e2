#include "exhibits/plan/props.hpp"

#include <glm/gtc/constants.hpp>

namespace vitrine::exhibits {
namespace {

// Benches in a row join up. One alone lies along a wall beside it, or else along its bay.
Furniture bench_body(const Survey& survey, const glm::ivec2& tile) {
  const FloorPlan& plan = survey.plan();
  const auto beside = [&](const TileMap& map, char mark, int axis) {
    return map.at(tile + step_along(axis)) == mark || map.at(tile - step_along(axis)) == mark;
  };
  const char mark = plan.props.at(tile);
  const bool in_a_row = beside(plan.props, mark, 0) || beside(plan.props, mark, 1);
  const glm::ivec2 bay = survey.bays()[survey.bay_at(tile)].squares.size();
  bool along_x = beside(plan.map, '#', 1) || (!beside(plan.map, '#', 0) && bay.x >= bay.y);
  if (in_a_row) {
    along_x = beside(plan.props, mark, 0);
  }
  const float length = in_a_row ? plan.tile : std::min(1.6F, 2 * plan.tile - wall_thickness - 0.1F);
  return {.size = {length, 0.5F}, .yaw = along_x ? 0 : glm::half_pi<float>(), .height = 0.44F};
}

Furniture prop_body(const Survey& survey, const glm::ivec2& tile, PropKind kind, float height) {
  switch (kind) {
    case PropKind::column:
      return {.size = glm::vec2(0.56F), .height = height};
    case PropKind::plant:
      return {.size = glm::vec2(0.5F), .height = 1.6F};
    case PropKind::lamp:
      return {.size = glm::vec2(0.4F), .height = 1.75F};
    case PropKind::bench:
      break;
  }
  return bench_body(survey, tile);
}

}  // namespace

std::vector<Prop> props_in(const Survey& survey, const CellRange& tiles, float height) {
  const FloorPlan& plan = survey.plan();
  std::vector<Prop> props;
  tiles.within({{0, 0}, plan.props.size()}).for_each([&](const glm::ivec2& tile) {
    const auto style = plan.legend.find(plan.props.at(tile));
    if (style != plan.legend.end() && plan.map.is_floor(tile)) {
      Furniture body = prop_body(survey, tile, style->second.kind, height);
      body.position = glm::vec2(tile) * plan.tile;
      body.yaw = style->second.yaw.value_or(body.yaw);
      props.push_back({style->second.kind, body});
    }
  });
  return props;
}

}  // namespace vitrine::exhibits
