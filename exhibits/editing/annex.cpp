#include "exhibits/editing/annex.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "exhibits/plan/grid.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float annex_side = 11;
constexpr float annex_door = 1.9F;  // at least, between the centres of its two wall tiles

struct AnnexSite {
  CellRange door;
  CellRange walls;  // with all that they enclose
  Patch way;
  float cost = std::numeric_limits<float>::infinity();
};

template <typename Test>
int count_tiles(const CellRange& tiles, const Test& test) {
  int count = 0;
  tiles.for_each([&](const glm::ivec2& tile) { count += test(tile) ? 1 : 0; });
  return count;
}

// Whether a door from this tile on would lead from the floor out of the building, along `axis`.
bool can_be_a_door(const FloorPlan& plan, const CellRange& door, int axis) {
  const TileMap& map = plan.map;
  const glm::ivec2 out = step_along(axis);
  const glm::ivec2 aside = step_along(1 - axis);
  const CellRange with_jambs{door.min - aside, door.max + aside};
  return count_tiles(with_jambs, [&](const glm::ivec2& tile) { return !map.is_wall(tile); }) == 0 &&
         count_tiles(door, [&](const glm::ivec2& tile) {
           return !map.is_floor(tile - out) || plan.props.at(tile - out) != ' ' ||
                  map.at(tile + out) != ' ';
         }) == 0;
}

// Of the rooms that the door could open into, the one that shares most wall and has it central.
void try_rooms_behind(const TileMap& map, AnnexSite site, int axis, int side, AnnexSite& best) {
  const int aside = 1 - axis;
  const float door_cost = site.cost;
  glm::ivec2 corner = site.door.min;
  for (corner[aside] = std::max(site.door.max[aside] + 1 - side, 0);
       corner[aside] < site.door.min[aside]; ++corner[aside]) {
    site.walls = {corner, corner + side + 1};
    const CellRange floor = site.walls.grown(-1);
    const int in_the_way = count_tiles(site.walls, [&](const glm::ivec2& tile) {
      return map.is_floor(tile) || (map.is_wall(tile) && floor.holds(tile));
    });
    const int shared =
        count_tiles(site.walls, [&](const glm::ivec2& tile) { return map.is_wall(tile); });
    const int off_centre = std::abs(2 * (site.door.min[aside] - corner[aside]) - side);
    const glm::ivec2 reach = glm::max(site.walls.max, map.size());
    site.cost = door_cost + static_cast<float>(off_centre - 2 * shared + 2 * (reach.x + reach.y));
    if (in_the_way == 0 && std::max(reach.x, reach.y) <= most_tiles_across &&
        site.cost < best.cost) {
      best = site;
    }
  }
}

}  // namespace

std::optional<Annex> plan_annex(const FloorPlan& plan, std::span<const Patch> things,
                                std::span<const Patch> fixtures) {
  const int side = static_cast<int>(std::ceil(annex_side / plan.tile));
  const int width = std::max(static_cast<int>(std::ceil(annex_door / plan.tile)) - 1, 1);
  AnnexSite best;
  CellRange{{0, 0}, plan.map.size()}.for_each([&](const glm::ivec2& tile) {
    for (const int axis : {0, 1}) {
      const glm::ivec2 aside = step_along(1 - axis);
      AnnexSite site{.door = {tile, tile + step_along(axis) + aside * width}};
      if (!can_be_a_door(plan, site.door, axis)) {
        continue;
      }
      constexpr float approach = 1.2F;
      site.way = {{},
                  glm::vec2(tile - aside) * plan.tile - glm::vec2(step_along(axis)) * approach,
                  glm::vec2(tile + aside * width) * plan.tile};
      const auto meets = [&](const Patch& each) { return overlap(site.way, each); };
      if (std::ranges::none_of(fixtures, meets)) {
        site.cost = 1000 * static_cast<float>(std::ranges::count_if(things, meets));
        try_rooms_behind(plan.map, site, axis, side, best);
      }
    }
  });
  if (std::isinf(best.cost)) {
    return std::nullopt;
  }
  Annex annex{TileMap(glm::max(plan.map.size(), best.walls.max)), best.walls.min + 1, best.way};
  CellRange{{0, 0}, annex.map.size()}.for_each([&](const glm::ivec2& tile) {
    const bool is_floor = best.walls.grown(-1).holds(tile) || best.door.holds(tile);
    annex.map.set(tile, best.walls.holds(tile) ? (is_floor ? '.' : '#') : plan.map.at(tile));
  });
  return annex;
}

}  // namespace vitrine::exhibits
