#include "exhibits/plan/placing/plan_layout.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "exhibits/plan/masonry.hpp"
#include "exhibits/plan/placing/curator.hpp"
#include "exhibits/plan/placing/plan_opening.hpp"
#include "exhibits/plan/props.hpp"

namespace vitrine::exhibits {
namespace {

using Wishes = std::vector<std::size_t>;

// To a piece that has a position, the walls near it are obstacles like any other.
Berth pinned_in(const Building& building, const Brief& brief, const Wish& wish) {
  const Survey& survey = building.survey;
  const glm::vec2 at = *wish.position;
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

class Planner {
 public:
  Planner(Building& building, const Brief& brief, std::span<const RoomWish> rooms)
      : building_(building),
        brief_(brief),
        rooms_(rooms),
        start_(start_in(building.survey, brief)),
        chambers_(chambers_from(building.survey, start_.position)),
        berths_(brief.wishes.size()) {}

  PlanLayout lay_out() {
    pin();
    std::map<std::string, Wishes> by_room;
    for (std::size_t wish = 0; wish < berths_.size(); ++wish) {
      if (!berths_[wish]) {
        by_room[rooms_[wish].room].push_back(wish);
      }
    }
    free_ = std::move(by_room[""]);
    std::size_t hosts = std::ranges::count_if(
        chambers_, [this](const Chamber& chamber) { return is_host(chamber); });
    for (std::size_t index = 0; index < chambers_.size(); ++index) {
      const Chamber& chamber = chambers_[index];
      constexpr std::size_t fewest_in_a_room = 3;
      const std::size_t share =
          is_host(chamber) ? std::max((free_.size() + hosts - 1) / hosts, fewest_in_a_room) : 0;
      hosts -= is_host(chamber) ? 1 : 0;
      if (chamber.room != no_room) {
        fill(index, by_room[building_.survey.plan().rooms[chamber.room].name], share);
      } else if (index == 0 || (share > 0 && !free_.empty())) {
        fill(index, {}, share);
      }
    }
    squeeze_in_the_rest();
    return finished();
  }

 private:
  // A passage or a cupboard gets no exhibit unasked.
  bool is_host(const Chamber& chamber) const {
    return chamber.reached && std::ranges::any_of(chamber.bays, [this](const BayEntry& entry) {
             const glm::vec2 size = building_.floor_of(entry.bay).size();
             return std::min(size.x, size.y) > 2.5F;
           });
  }

  void pin() {
    taken_.push_back(Patch{start_}.grown(design_body_radius + 0.05F));
    if (brief_.has_tabs) {
      taken_.push_back({start_, {-1, 0}, {1, tabs_distance + 0.3F}});
    }
    for (const Furniture& obstacle : brief_.obstacles) {
      taken_.push_back(patch_of(obstacle));
    }
    for (std::size_t wish = 0; wish < berths_.size(); ++wish) {
      if (brief_.wishes[wish].position) {
        const Berth& berth =
            berths_[wish].emplace(pinned_in(building_, brief_, brief_.wishes[wish]));
        taken_.insert(taken_.end(), {patch_of(berth.space.extent, berth.placement),
                                     sight_lane(berth.space, berth.placement)});
      }
    }
  }

  Curator& curator_of(std::size_t index) {
    const Chamber& chamber = chambers_[index];
    const float quarter = half_turn / 2;
    const float yaw = index == 0 ? std::round(start_.yaw / quarter) * quarter
                                 : yaw_on_entering(building_.survey, chamber.bays.front());
    return curators_.try_emplace(index, building_.survey, chamber, yaw, brief_, taken_, berths_)
        .first->second;
  }

  void hang_on_their_walls(Curator& curator, const Wishes& wishes) {
    for (const Compass wall : {Compass::north, Compass::east, Compass::south, Compass::west}) {
      Wishes own;
      std::ranges::copy_if(wishes, std::back_inserter(own), [&](std::size_t wish) {
        return rooms_[wish].wall == wall && !berths_[wish];
      });
      for (const std::size_t wish : curator.hang(own, wall, {0.3F})) {
        compromises_.push_back({Compromise::Kind::not_on_that_wall, wish});
      }
    }
  }

  // The most exact wishes come first, so that the others make way for them.
  void fill(std::size_t index, Wishes wishes, std::size_t share) {
    Curator& curator = curator_of(index);
    const std::size_t named = wishes.size();
    const auto end = free_.begin() + static_cast<std::ptrdiff_t>(std::min(share, free_.size()));
    wishes.insert(wishes.end(), free_.begin(), end);
    free_.erase(free_.begin(), end);
    for (const std::size_t wish : wishes) {
      const RoomWish& asked = rooms_[wish];
      if (asked.wall && asked.along && !curator.hang_at(wish, *asked.wall, *asked.along)) {
        compromises_.push_back({Compromise::Kind::not_along_there, wish});
      }
    }
    hang_on_their_walls(curator, wishes);
    if (index == 0 && brief_.title_size) {
      title_ = curator.letter_title(*brief_.title_size, building_.height);
    }
    const glm::vec2 entry = chambers_[index].bays.front().spot;
    const auto map = chambers_.size() < 2
                         ? std::nullopt
                         : curator.hang_map(index == 0 ? start_.to_world(glm::vec2(0, 6)) : entry);
    if (map) {
      building_.maps.push_back(*map);
    }

    const auto unplaced = [this](std::size_t wish) { return !berths_[wish]; };
    const std::size_t needed = std::ranges::count_if(std::span(wishes).first(named), unplaced);
    std::erase_if(wishes, std::not_fn(unplaced));
    const Wishes left = curator.place(wishes, needed);
    for (const std::size_t wish : left) {
      if (!rooms_[wish].room.empty()) {
        compromises_.push_back({Compromise::Kind::not_in_that_room, wish});
        evicted_.push_back(wish);
      }
    }
    std::ranges::copy_if(left, std::inserter(free_, free_.begin()),
                         [this](std::size_t wish) { return rooms_[wish].room.empty(); });
  }

  void squeeze_in_the_rest() {
    free_.insert(free_.end(), evicted_.begin(), evicted_.end());
    for (std::size_t index = 0; index < chambers_.size() && !free_.empty(); ++index) {
      if (chambers_[index].reached) {
        free_ = curator_of(index).place(free_, free_.size());
        // One by one, so that a piece that is too large does not keep the later ones out.
        std::erase_if(free_, [&](const std::size_t wish) {
          return curator_of(index).place({&wish, 1}, 1).empty();
        });
      }
    }
    // In a row south of the building, where they are at least in nobody's way.
    glm::vec2 outside(0, building_.survey.ground_of(building_.survey.squares()).max.y + 4);
    for (std::size_t wish = 0; wish < berths_.size(); ++wish) {
      if (const Space& space = brief_.wishes[wish].space; !berths_[wish]) {
        berths_[wish] = {space, {outside}};
        outside.x += space.extent.size().x + 1;
        std::erase_if(compromises_, [wish](const Compromise& each) { return each.wish == wish; });
        compromises_.push_back({Compromise::Kind::nowhere, wish});
      }
    }
  }

  PlanLayout finished() {
    for (const auto& [index, curator] : curators_) {
      if (auto name = curator.letter_name(building_.height)) {
        building_.room_names.push_back(*std::move(name));
      }
    }
    const Survey& survey = building_.survey;
    std::vector<camera::Footprint> footprints = masonry_footprints(survey, building_.height);
    for (const Prop& prop : props_in(survey, survey.squares(), building_.height)) {
      footprints.push_back(footprint_of(prop.body));
    }
    const FloorRectangle ground = survey.ground_of(survey.squares().grown(1));
    Layout layout{.plan = {brief_.surround, ground.size(), brief_.obstacles}, .title = title_};
    for (std::optional<Berth>& berth : berths_) {
      layout.berths.push_back(*std::move(berth));
    }
    furnish(layout, brief_, {ground.min, ground.max}, std::move(footprints), building_.height);
    layout.opening = opening_of(building_, start_, layout.area);
    layout.tabs = tabs_ahead_of(layout.opening.start);
    building_.furniture = layout.plan.furniture;
    building_.subjects = layout.plan.subjects;
    for (const Placement& map : building_.maps) {
      building_.subjects.push_back({SubjectKind::hung, map.to_world(glm::vec3(0)),
                                    glm::vec3(map_board_size, 0.03F), map.yaw});
    }
    return {std::move(layout), nullptr, std::move(compromises_)};
  }

  Building& building_;
  const Brief& brief_;
  std::span<const RoomWish> rooms_;
  Placement start_;
  std::vector<Chamber> chambers_;  // the first holds the start
  std::vector<std::optional<Berth>> berths_;
  std::map<std::size_t, Curator> curators_;
  std::vector<Patch> taken_;
  Wishes free_;     // that name no room, and have no place yet
  Wishes evicted_;  // whose own room is full
  std::optional<TitleBerth> title_;
  std::vector<Compromise> compromises_;
};

}  // namespace

PlanLayout lay_out_plan(std::shared_ptr<const FloorPlan> plan, const Brief& brief,
                        std::span<const RoomWish> rooms) {
  float height = plan->height;
  for (const Wish& wish : brief.wishes) {
    height = std::max(height, wish.space.piece.max.y + lift_for(wish) + 0.7F);
  }
  const auto building =
      std::make_shared<Building>(Building{Survey(std::move(plan)), brief.surround, height});
  PlanLayout laid = Planner(*building, brief, rooms).lay_out();
  laid.building = building;
  return laid;
}

}  // namespace vitrine::exhibits
