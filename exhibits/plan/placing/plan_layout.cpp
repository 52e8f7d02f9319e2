#include "exhibits/plan/placing/plan_layout.hpp"

#include <algorithm>
#include <map>

#include "exhibits/layout/spacing.hpp"
#include "exhibits/plan/masonry.hpp"
#include "exhibits/plan/placing/plan_filling.hpp"
#include "exhibits/plan/placing/plan_opening.hpp"
#include "exhibits/plan/placing/room_placer.hpp"
#include "exhibits/plan/props.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float above_a_piece = 0.7F;  // to the ceiling

// To a piece that has a position, the walls near it are obstacles like any other.
Berth pinned_in(const Building& building, const Brief& brief, const Wish& wish,
                const glm::vec2& at) {
  const Survey& survey = building.survey;
  Brief near{.surround = Surround::dusk, .visitor_position = at, .wishes = {wish}};
  const FloorRectangle about = FloorRectangle{at, at}.grown(wish.space.extent.size().x + 3);
  for (const FloorRectangle& wall : walls_in(survey, survey.squares_under(about).grown(1))) {
    near.obstacles.push_back({.position = wall.centre(), .size = wall.size(), .height = 100});
  }
  near.obstacles.insert(near.obstacles.end(), brief.obstacles.begin(), brief.obstacles.end());
  // It faces the floor, also from the very line of an outer wall.
  for (const glm::vec2& nudge : {glm::vec2(0), {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}) {
    if (const int bay = survey.bay_under(at + nudge * wall_thickness); bay != no_bay) {
      near.visitor_position = building.floor_of(bay).centre();
      break;
    }
  }
  Draft draft(near, edgeless_floor);
  pin_positioned(draft);
  return *draft.berths.front();
}

EmptyPlan empty_plan(const Building& building, const Brief& brief) {
  const Placement start = start_in(building.survey, brief);
  EmptyPlan plan{building, start, room_areas_from(building.survey, start.position)};
  for (const Wish& wish : brief.wishes) {
    plan.positioned.push_back(wish.position
                                  ? std::optional(pinned_in(building, brief, wish, *wish.position))
                                  : std::nullopt);
  }
  return plan;
}

UnpinnedFilling filled_without_pins(const EmptyPlan& plan, const Brief& brief,
                                    std::span<const RoomWish> rooms) {
  std::vector<RoomWish> unpinned(rooms.size());
  for (std::size_t wish = 0; wish < rooms.size(); ++wish) {
    unpinned[wish].room = rooms[wish].room;
  }
  const FilledPlan filled = fill_plan(plan, brief, unpinned);
  std::map<int, std::size_t> area_of_bay;
  for (std::size_t area = 0; area < plan.areas.size(); ++area) {
    for (const BayEntry& entry : plan.areas[area].bays) {
      area_of_bay[entry.bay] = area;
    }
  }
  UnpinnedFilling result{.title = filled.title, .maps = filled.maps};
  for (std::size_t wish = 0; wish < rooms.size(); ++wish) {
    const Berth& berth = filled.berths[wish];
    const auto area =
        area_of_bay.find(plan.building.bay_before(berth.placement.position, berth.placement.yaw));
    const bool indoors = area != area_of_bay.end();
    const bool on_wall = indoors && berth.space.mounting != Mounting::standing &&
                         berth.space.furniture.size() == brief.wishes[wish].space.furniture.size();
    result.areas.push_back(indoors ? std::optional(area->second) : std::nullopt);
    result.homes.push_back(on_wall && !rooms[wish].wall ? std::optional(berth.placement)
                                                        : std::nullopt);
  }
  return result;
}

// The title counts as a piece.
std::size_t count_strays(const FilledPlan& filled, const UnpinnedFilling& unpinned) {
  std::size_t strays = 0;
  for (std::size_t wish = 0; wish < filled.berths.size(); ++wish) {
    strays += has_strayed(unpinned.homes[wish], filled.berths[wish].placement) ? 1 : 0;
  }
  if (unpinned.title) {
    strays +=
        !filled.title || has_strayed(unpinned.title->placement, filled.title->placement) ? 1 : 0;
  }
  return strays;
}

// Spacing everything afresh round the pins looks best, and is kept if it moves nothing to another
// wall.
FilledPlan filled_round_pins(const EmptyPlan& plan, const Brief& brief,
                             std::span<const RoomWish> rooms) {
  FilledPlan afresh = fill_plan(plan, brief, rooms);
  const std::size_t pins =
      std::ranges::count_if(rooms, [](const RoomWish& wish) { return wish.wall.has_value(); });
  if (pins == 0 || pins == rooms.size()) {
    return afresh;
  }
  const UnpinnedFilling unpinned = filled_without_pins(plan, brief, rooms);
  if (count_strays(afresh, unpinned) == 0) {
    return afresh;
  }
  FilledPlan kept = fill_plan(plan, brief, rooms, &unpinned);
  const auto flaws = [&](const FilledPlan& filled) {
    return std::pair(filled.compromises.size(), count_strays(filled, unpinned));
  };
  return flaws(kept) < flaws(afresh) ? std::move(kept) : std::move(afresh);
}

// The ceiling was raised for every piece at its full size. It comes down again to what is shown.
void lower_ceiling(Building& building, const Brief& brief, const FilledPlan& filled) {
  if (std::ranges::all_of(filled.berths, [](const Berth& berth) { return berth.scale == 1; })) {
    return;
  }
  float top = 0;
  for (const Berth& berth : filled.berths) {
    top = std::max(top, berth.space.piece.max.y + berth.placement.lift);
  }
  for (const Inscription& name : filled.room_names) {
    top = std::max(top, name.placement.lift);
  }
  if (filled.title && brief.title_size) {
    top =
        std::max(top, filled.title->centre_height + brief.title_size->y * filled.title->scale / 2);
  }
  building.height = std::clamp(top + above_a_piece, building.survey.plan().height, building.height);
}

Layout furnished(Building& building, const Brief& brief, const Placement& start,
                 FilledPlan& filled) {
  const Survey& survey = building.survey;
  std::vector<camera::Footprint> footprints = masonry_footprints(survey, building.height);
  for (const Prop& prop : props_in(survey, survey.squares(), building.height)) {
    footprints.push_back(footprint_of(prop.body));
  }
  const FloorRectangle ground = survey.ground_of(survey.squares().grown(1));
  Layout layout{.plan = {brief.surround, ground.size(), brief.obstacles},
                .berths = std::move(filled.berths),
                .title = filled.title};
  furnish(layout, brief, {ground.min, ground.max}, std::move(footprints), building.height);
  layout.opening = opening_of(building, start, layout.area);
  layout.tabs = tabs_ahead_of(layout.opening.start);
  building.furniture = layout.plan.furniture;
  building.subjects = layout.plan.subjects;
  building.room_names = std::move(filled.room_names);
  for (const auto& [area, map] : filled.maps) {
    building.maps.push_back(map);
    building.subjects.push_back(
        {SubjectKind::hung, map.to_world(glm::vec3(0)), glm::vec3(map_board_size, 0.03F), map.yaw});
  }
  return layout;
}

}  // namespace

PlanLayout lay_out_plan(std::shared_ptr<const FloorPlan> plan, const Brief& brief,
                        std::span<const RoomWish> rooms) {
  float height = plan->height;
  for (const Wish& wish : brief.wishes) {
    height = std::max(height, wish.space.piece.max.y + lift_for(wish) + above_a_piece);
  }
  const auto building =
      std::make_shared<Building>(Building{Survey(std::move(plan)), brief.surround, height});
  const EmptyPlan empty = empty_plan(*building, brief);
  FilledPlan filled = filled_round_pins(empty, brief, rooms);
  lower_ceiling(*building, brief, filled);
  Layout layout = furnished(*building, brief, empty.start, filled);
  return {std::move(layout), building, std::move(filled.compromises), std::move(filled.squeezed)};
}

}  // namespace vitrine::exhibits
