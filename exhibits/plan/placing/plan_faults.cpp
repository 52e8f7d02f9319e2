#include "exhibits/plan/placing/plan_faults.hpp"

#include <algorithm>
#include <set>

#include "exhibits/layout/steps.hpp"
#include "exhibits/plan/masonry.hpp"
#include "exhibits/plan/props.hpp"
#include "exhibits/plan/reach.hpp"

namespace vitrine::exhibits {
namespace {

std::vector<ClosedRoom> closed_rooms(const Survey& survey, const Reach& reach) {
  const auto identity = [](const Bay& bay) {
    return bay.room == no_room ? -1 - bay.enclosure : bay.room;
  };
  std::set<int> settled;
  for (const BayEntry& entry : reach.entries) {
    settled.insert(identity(survey.bays()[entry.bay]));
  }
  std::vector<ClosedRoom> closed;
  survey.squares().for_each([&](const glm::ivec2& tile) {
    // A doorway's own tiles belong to neither side.
    if (survey.plan().map.is_floor(tile) && survey.edge(tile, 0) == Edge::open &&
        survey.edge(tile, 1) == Edge::open) {
      const Bay& bay = survey.bays()[survey.bay_at(tile)];
      if (settled.insert(identity(bay)).second) {
        closed.push_back({bay.room, tile});
      }
    }
  });
  return closed;
}

bool stands_in_masonry(const Survey& survey, const Berth& berth) {
  const Patch piece = patch_of(berth.space.piece, berth.placement);
  const Patch bounds = bounds_in({}, piece);
  const CellRange tiles = survey.squares_under({bounds.min, bounds.max}).grown(1);
  const glm::vec3 front = berth.placement.to_world(berth.space.piece.centre());
  const bool standing = berth.space.mounting == Mounting::standing;
  return survey.bay_under({front.x, front.z}) == no_bay ||
         std::ranges::any_of(walls_in(survey, tiles),
                             [&](const FloorRectangle& wall) {
                               return overlap(piece, {{}, wall.min, wall.max});
                             }) ||
         std::ranges::any_of(props_in(survey, tiles, 0), [&](const Prop& prop) {
           return standing && overlap(piece, patch_of(prop.body));
         });
}

}  // namespace

PlanFaults find_plan_faults(const Building& building, const Brief& brief, const Layout& layout) {
  const Survey& survey = building.survey;
  const camera::WalkableArea ground = layout.area.above(design_step_height);
  const Reach reach = reach_from(survey, camera::on_floor(layout.opening.start.position), &ground);
  PlanFaults faults{.rooms = closed_rooms(survey, reach)};
  const std::vector<std::optional<LayoutFault>> overlaps = find_overlaps(brief, layout);
  for (std::size_t index = 0; index < layout.berths.size(); ++index) {
    const Berth& berth = layout.berths[index];
    const glm::ivec2 square = survey.square_under(berth.viewpoint.spot);
    if (stands_in_masonry(survey, berth)) {
      faults.exhibits.push_back({LayoutFault::Kind::off_the_floor, index});
    } else if (overlaps[index]) {
      faults.exhibits.push_back(*overlaps[index]);
    } else if (!survey.squares().holds(square) ||
               !reach.squares[survey.squares().index_of(square)] ||
               is_hidden_from(berth, berth.viewpoint.spot, layout.area)) {
      faults.exhibits.push_back({LayoutFault::Kind::unreachable, index});
    }
  }
  return faults;
}

}  // namespace vitrine::exhibits
