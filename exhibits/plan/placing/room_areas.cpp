#include "exhibits/plan/placing/room_areas.hpp"

#include <algorithm>
#include <unordered_map>

#include "exhibits/plan/masonry.hpp"
#include "exhibits/plan/props.hpp"

namespace vitrine::exhibits {

std::vector<RoomArea> room_areas_from(const Survey& survey, const glm::vec2& start) {
  std::vector<RoomArea> areas;
  std::unordered_map<int, std::size_t> known;  // by room, or by enclosure below zero
  std::vector<bool> taken(survey.bays().size());
  const auto add = [&](const BayEntry& entry, bool reached) {
    const Bay& bay = survey.bays()[entry.bay];
    const FloorRectangle ground = survey.ground_of(bay.squares);
    const auto [index, is_new] =
        known.emplace(bay.room == no_room ? -1 - bay.enclosure : bay.room, areas.size());
    if (is_new) {
      areas.push_back({bay.room, {}, ground, reached});
    }
    RoomArea& area = areas[index->second];
    if (area.reached == reached) {
      area.bays.push_back(entry);
      area.bounds = area.bounds.joined(ground);
    }
    taken[entry.bay] = true;
  };
  for (const BayEntry& entry : reach_from(survey, start).entries) {
    add(entry, true);
  }
  for (int index = 0; const Bay& bay : survey.bays()) {
    if (!taken[index] && bay.room != no_room) {
      const FloorRectangle ground = survey.ground_of(bay.squares);
      add({index, {ground.centre().x, ground.min.y}}, false);
    }
    ++index;
  }
  return areas;
}

float yaw_on_entering(const Survey& survey, const BayEntry& entry) {
  const FloorRectangle ground = survey.ground_of(survey.bays()[entry.bay].squares);
  const glm::vec2 inward = (ground.centre() - entry.spot) / ground.size();
  return yaw_towards(std::abs(inward.x) > std::abs(inward.y) ? glm::vec2(inward.x, 0)
                                                             : glm::vec2(0, inward.y));
}

std::vector<Run> walls_round(const Survey& survey, const RoomArea& area, float yaw) {
  const Bay& own = survey.bays()[area.bays.front().bay];
  const glm::vec2 ahead = Placement{{}, yaw}.front();
  std::vector<Run> walls;
  for (const WallFace& face : faces_in(survey, survey.squares_under(area.bounds).grown(1))) {
    if (face.lintel || face.bay == no_bay || face.length() < 1) {
      continue;
    }
    const Bay& bay = survey.bays()[face.bay];
    if (bay.room == own.room && (own.room != no_room || bay.enclosure == own.enclosure)) {
      walls.push_back({.frame = {face.line.centre(), yaw_towards(face.normal())},
                       .from = -face.length() / 2,
                       .to = face.length() / 2,
                       .reluctance = 1 + 0.3F * glm::dot(face.normal(), ahead)});
    }
  }
  std::ranges::stable_sort(walls, {}, [&](const Run& wall) {
    const float bearing = yaw_towards(wall.frame.position - area.bounds.centre());
    return glm::mod(yaw + 0.75F * half_turn - bearing, 2 * half_turn);
  });
  return walls;
}

glm::vec2 inward_from(Compass side) {
  constexpr std::array<glm::vec2, 4> inward{{{0, 1}, {-1, 0}, {0, -1}, {1, 0}}};
  return inward.at(static_cast<std::size_t>(side));
}

std::vector<Patch> fixed_claims(const Survey& survey, const RoomArea& area) {
  constexpr float beside_door = 0.1F;
  constexpr float before_door = 1.3F;
  const CellRange tiles = survey.squares_under(area.bounds).grown(1);
  std::vector<Patch> claims;
  for (const Doorway& doorway : doorways_in(survey, tiles)) {
    glm::vec2 margin(before_door);
    margin[doorway.axis] = beside_door;
    claims.push_back({{}, doorway.ground.min - margin, doorway.ground.max + margin});
  }
  for (const Prop& prop : props_in(survey, tiles, 0)) {
    claims.push_back(patch_of(prop.body));
  }
  for (const FloorRectangle& parapet : parapets_in(survey, tiles)) {
    claims.push_back({{}, parapet.min, parapet.max});
  }
  tiles.for_each([&](const glm::ivec2& tile) {
    if (survey.plan().map.is_wall(tile) && survey.edge(tile, 0) == Edge::open &&
        survey.edge(tile - step_along(0), 0) == Edge::open && survey.edge(tile, 1) == Edge::open &&
        survey.edge(tile - step_along(1), 1) == Edge::open) {
      claims.push_back(Patch{{glm::vec2(tile) * survey.plan().tile}}.grown(wall_thickness));
    }
  });
  return claims;
}

}  // namespace vitrine::exhibits
