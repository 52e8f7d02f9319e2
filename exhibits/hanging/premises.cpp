#include "exhibits/hanging/premises.hpp"

#include <algorithm>
#include <set>

#include "exhibits/plan/placing/room_placer.hpp"
#include "exhibits/plan/placing/way_check.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float under_the_ceiling = 0.7F;

bool is_same_ground(const camera::Footprint& one, const camera::Footprint& other) {
  return glm::distance(one.centre, other.centre) + glm::distance(one.half_size, other.half_size) <
         1e-3;
}

std::set<const camera::Footprint*> footprints_of_exhibits(const Layout& layout) {
  std::set<const camera::Footprint*> found;
  for (const Berth& berth : layout.berths) {
    for (const camera::Footprint& own : footprints_of(berth)) {
      for (const camera::Footprint* each : layout.area.footprints_in({own.centre, own.centre})) {
        if (is_same_ground(own, *each)) {
          found.insert(each);
        }
      }
    }
  }
  return found;
}

// A single room's walls or railing are only the edge of its floor.
void fence_in(const camera::Extent& floor, std::vector<camera::Footprint>& footprints) {
  constexpr double higher_than_any_piece = 1000;
  const camera::Extent outer = floor.grown(6);
  for (const camera::Extent& side : {camera::Extent{outer.min, {floor.min.x, outer.max.y}},
                                     camera::Extent{outer.min, {outer.max.x, floor.min.y}},
                                     camera::Extent{{floor.max.x, outer.min.y}, outer.max},
                                     camera::Extent{{outer.min.x, floor.max.y}, outer.max}}) {
    footprints.push_back(camera::footprint_of(side, higher_than_any_piece));
  }
}

void add_sides(const Furniture& block, std::vector<HangingWall>& walls) {
  for (int side = 0; side < 4; ++side) {
    const glm::vec2 size = side % 2 == 0 ? block.size : glm::vec2(block.size.y, block.size.x);
    const Placement centre{block.position, block.yaw + static_cast<float>(side) * half_turn / 2};
    walls.push_back({{within(centre, Placement{{0, size.y / 2}}), -size.x / 2, size.x / 2},
                     block.height,
                     block.height});
  }
}

void add_building(const Building& building, Premises& premises) {
  const Survey& survey = building.survey;
  for (const WallFace& face : faces_in(survey, survey.squares().grown(1))) {
    if (!face.lintel && face.bay != no_bay) {
      const float half = face.length() / 2;
      premises.walls.push_back({{{face.line.centre(), yaw_towards(face.normal())}, -half, half},
                                building.height,
                                building.height - under_the_ceiling});
    }
  }
  premises.doorways = doorways_in(survey, survey.squares().grown(1));
  for (int bay = 0; bay < std::ssize(survey.bays()); ++bay) {
    premises.rooms.push_back(building.floor_of(bay));
  }
}

WallSign sign_at(const Placement& face, float height, const glm::vec2& size) {
  constexpr float depth = 0.03F;
  return {{{face.position, face.yaw}, {-size.x / 2, 0}, {size.x / 2, depth}},
          height - size.y / 2,
          height + size.y / 2};
}

std::vector<WallSign> signs_in(const Layout& layout, const Building* building) {
  std::vector<WallSign> signs;
  if (const std::optional<TitleBerth>& title = layout.title) {
    const glm::vec3 centre = title->placement.to_world(glm::vec3(0, title->centre_height, 0));
    const auto lit = std::ranges::find(layout.plan.subjects, centre, &Subject::centre);
    if (lit != layout.plan.subjects.end()) {
      signs.push_back(sign_at(title->placement, centre.y, lit->size));
    }
  }
  if (building != nullptr) {
    for (const Placement& map : building->maps) {
      signs.push_back(sign_at(map, map.lift, map_board_size));
    }
  }
  return signs;
}

}  // namespace

Premises::Premises(const Layout& layout, const Building* building,
                   const std::vector<std::size_t>& moving)
    : signs(signs_in(layout, building)),
      start(camera::on_floor(layout.opening.start.position)),
      is_one_room(building == nullptr) {
  for (std::size_t index = 0; index < layout.berths.size(); ++index) {
    if (std::ranges::count(moving, index) == 0) {
      others.emplace_back(index, layout.berths[index]);
    }
  }
  const std::set<const camera::Footprint*> of_exhibits = footprints_of_exhibits(layout);
  std::vector<camera::Footprint> footprints;
  for (const camera::Footprint& each : layout.area.footprints()) {
    if (!of_exhibits.contains(&each)) {
      footprints.push_back(each);
    }
  }
  if (building != nullptr) {
    add_building(*building, *this);
  } else {
    const glm::vec2 half = layout.plan.floor_size / 2.0F;
    rooms.push_back({-half, half});
    fence_in({-half, half}, footprints);
  }
  if (building == nullptr && layout.plan.surround == Surround::gallery) {
    const auto ceiling = static_cast<float>(layout.area.ceiling());
    const Brief bare;
    for (const Run& wall : Draft(bare, layout.plan.floor_size).walls()) {
      walls.push_back({wall, ceiling, ceiling - under_the_ceiling});
    }
  }
  fixed = camera::WalkableArea(layout.area.floor(), std::move(footprints));
  for (const Furniture& thing : layout.plan.furniture) {
    const camera::Footprint ground = footprint_of(thing);
    const auto is_it = [&](const camera::Footprint* each) { return is_same_ground(ground, *each); };
    const bool is_partition =
        thing.kind == FurnitureKind::panel && layout.plan.surround == Surround::gallery;
    if ((thing.kind == FurnitureKind::block || is_partition) &&
        std::ranges::any_of(fixed.footprints_in({ground.centre, ground.centre}), is_it)) {
      add_sides(thing, walls);
    }
  }
}

std::optional<FloorRectangle> Premises::room_at(const glm::vec2& spot) const {
  const auto distance = [&spot](const FloorRectangle& room) { return room.distance_to(spot); };
  const auto nearest = std::ranges::min_element(rooms, {}, distance);
  return nearest != rooms.end() && (is_one_room || distance(*nearest) <= wall_thickness)
             ? std::optional(*nearest)
             : std::nullopt;
}

}  // namespace vitrine::exhibits
