#include "exhibits/plan/placing/plan_filling.hpp"

#include <algorithm>
#include <functional>

#include "exhibits/layout/kept_arrangement.hpp"
#include "exhibits/plan/placing/last_resort.hpp"
#include "exhibits/plan/placing/room_placer.hpp"

namespace vitrine::exhibits {
namespace {

class PlanFiller {
 public:
  using Wishes = std::vector<std::size_t>;

  PlanFiller(const EmptyPlan& plan, Brief brief, std::span<const RoomWish> rooms,
             const UnpinnedFilling* unpinned)
      : plan_(plan),
        survey_(plan.building.survey),
        brief_(std::move(brief)),
        rooms_(rooms),
        unpinned_(unpinned),
        berths_(plan.positioned) {}

  FilledPlan fill() && {
    claim_what_is_fixed();
    keep_maps();
    std::map<std::string, Wishes> by_room;
    std::map<std::size_t, Wishes> by_area;
    for (std::size_t wish = 0; wish < berths_.size(); ++wish) {
      const auto area = unpinned_ != nullptr ? unpinned_->areas[wish] : std::nullopt;
      if (!berths_[wish]) {
        const std::string& room = rooms_[wish].room;
        (room.empty() && area ? by_area[*area] : by_room[room]).push_back(wish);
      }
    }
    free_ = std::move(by_room[""]);
    std::size_t hosts =
        std::ranges::count_if(plan_.areas, [this](const RoomArea& area) { return is_host(area); });
    for (std::size_t index = 0; index < plan_.areas.size(); ++index) {
      const RoomArea& area = plan_.areas[index];
      constexpr std::size_t fewest_in_a_room = 3;
      const std::size_t share =
          is_host(area) ? std::max((free_.size() + hosts - 1) / hosts, fewest_in_a_room) : 0;
      hosts -= is_host(area) ? 1 : 0;
      Wishes own = area.room == no_room ? Wishes() : by_room[survey_.plan().rooms[area.room].name];
      std::ranges::copy(by_area[index], std::back_inserter(own));
      if (area.room != no_room || index == 0 || !own.empty() || filled_.maps.contains(index) ||
          (share > 0 && !free_.empty())) {
        fill_area(index, std::move(own), share);
      }
    }
    squeeze_in_the_rest();
    for (const auto& [index, placer] : placers_) {
      if (auto name = placer.letter_name(plan_.building.height)) {
        filled_.room_names.push_back(*std::move(name));
      }
    }
    collect_berths();
    return std::move(filled_);
  }

 private:
  // A passage or a cupboard gets no exhibit unasked.
  bool is_host(const RoomArea& area) const {
    return area.reached && std::ranges::any_of(area.bays, [this](const BayEntry& entry) {
             const glm::vec2 size = plan_.building.floor_of(entry.bay).size();
             return std::min(size.x, size.y) > 2.5F;
           });
  }

  bool is_own_room(const RoomArea& area, std::size_t wish) const {
    return area.room != no_room && survey_.plan().rooms[area.room].name == rooms_[wish].room;
  }

  void claim_what_is_fixed() {
    taken_.push_back(Patch{plan_.start}.grown(design_body_radius + 0.05F));
    if (brief_.has_tabs) {
      taken_.push_back({plan_.start, {-1, 0}, {1, tabs_distance + 0.3F}});
    }
    if (brief_.kept && brief_.kept->title && brief_.title_size) {  // perhaps in another room
      const float half = brief_.title_size->x * brief_.kept->title->scale / 2;
      taken_.push_back({brief_.kept->title->placement, {-half, 0}, {half, 0.1F}});
    }
    for (const Furniture& obstacle : brief_.obstacles) {
      taken_.push_back(patch_of(obstacle));
    }
    for (const std::optional<Berth>& berth : berths_) {
      if (berth) {
        taken_.insert(taken_.end(), {patch_of(berth->space.extent, berth->placement),
                                     sight_lane(berth->space, berth->placement)});
      }
    }
  }

  bool is_on_a_wall(const RoomArea& area, const Patch& board) const {
    return std::ranges::any_of(walls_round(survey_, area, 0), [&](const Run& wall) {
      const Patch seen = bounds_in(wall.frame, board);
      return std::abs(seen.min.y) < 0.01F && seen.min.x >= wall.from && seen.max.x <= wall.to;
    });
  }

  // One that a piece has been hung over finds a new place.
  void keep_maps() {
    for (const Placement& map : brief_.kept ? brief_.kept->maps : std::vector<Placement>()) {
      const Patch board{map, {-map_board_size.x / 2, 0}, {map_board_size.x / 2, 0.1F}};
      const int bay = plan_.building.bay_before(map.position, map.yaw);
      const auto area = std::ranges::find_if(plan_.areas, [bay](const RoomArea& each) {
        return std::ranges::count(each.bays, bay, &BayEntry::bay) > 0;
      });
      const auto covers = [&](const std::optional<Berth>& berth) {
        return berth && overlap(board, patch_of(berth->space.extent, berth->placement));
      };
      if (area != plan_.areas.end() && is_on_a_wall(*area, board) &&
          std::ranges::none_of(berths_, covers)) {
        filled_.maps[static_cast<std::size_t>(area - plan_.areas.begin())] = map;
        taken_.push_back(board);
      }
    }
  }

  RoomPlacer& placer_of(std::size_t index) {
    const RoomArea& area = plan_.areas[index];
    const float quarter = half_turn / 2;
    const float yaw = index == 0 ? std::round(plan_.start.yaw / quarter) * quarter
                                 : yaw_on_entering(survey_, area.bays.front());
    RoomContext context{plan_.start.position};
    if (unpinned_ != nullptr) {
      context.homes = unpinned_->homes;
      context.title = unpinned_->title;
      if (const auto map = unpinned_->maps.find(index); map != unpinned_->maps.end()) {
        context.map = map->second;
      }
    }
    if (brief_.kept && brief_.kept->title) {
      context.title = brief_.kept->title;
    }
    return placers_.try_emplace(index, survey_, area, yaw, brief_, taken_, berths_, context)
        .first->second;
  }

  void hang_on_their_walls(RoomPlacer& placer, const Wishes& wishes) {
    for (const std::size_t wish : wishes) {
      const RoomWish& asked = rooms_[wish];
      if (asked.wall && asked.along && !placer.hang_at(wish, *asked.wall, *asked.along)) {
        filled_.compromises.push_back({Compromise::Kind::not_along_there, wish});
      }
    }
    for (const Compass wall : {Compass::north, Compass::east, Compass::south, Compass::west}) {
      Wishes own;
      std::ranges::copy_if(wishes, std::back_inserter(own), [&](std::size_t wish) {
        return rooms_[wish].wall == wall && !berths_[wish];
      });
      for (const std::size_t wish : placer.hang(own, wall, {0.3F})) {
        filled_.compromises.push_back({Compromise::Kind::not_on_that_wall, wish});
      }
    }
  }

  // The most exact wishes come first, so that the others make way for them.
  void fill_area(std::size_t index, Wishes wishes, std::size_t share) {
    RoomPlacer& placer = placer_of(index);
    const std::size_t own = wishes.size();
    const auto end = free_.begin() + static_cast<std::ptrdiff_t>(std::min(share, free_.size()));
    wishes.insert(wishes.end(), free_.begin(), end);
    free_.erase(free_.begin(), end);
    hang_on_their_walls(placer, wishes);
    if (index == 0 && brief_.title_size) {
      filled_.title = placer.letter_title(*brief_.title_size, plan_.building.height);
    }
    const glm::vec2 entry =
        index == 0 ? plan_.start.to_world(glm::vec2(0, 6)) : plan_.areas[index].bays.front().spot;
    const bool wants_map = plan_.areas.size() > 1 && !filled_.maps.contains(index);
    if (const auto map = wants_map ? placer.hang_map(entry) : std::nullopt) {
      filled_.maps[index] = *map;
    }

    const auto unplaced = [this](std::size_t wish) { return !berths_[wish]; };
    const std::size_t needed = std::ranges::count_if(std::span(wishes).first(own), unplaced);
    std::erase_if(wishes, std::not_fn(unplaced));
    const Wishes left = placer.place(wishes, needed);
    for (const std::size_t wish : left) {
      if (!rooms_[wish].room.empty()) {
        filled_.compromises.push_back({Compromise::Kind::not_in_that_room, wish});
        evicted_.push_back(wish);
      }
    }
    std::ranges::copy_if(left, std::inserter(free_, free_.begin()),
                         [this](std::size_t wish) { return rooms_[wish].room.empty(); });
  }

  void squeeze_in_the_rest() {
    free_.insert(free_.end(), evicted_.begin(), evicted_.end());
    std::vector<std::size_t> reached;
    for (std::size_t index = 0; index < plan_.areas.size() && !free_.empty(); ++index) {
      if (plan_.areas[index].reached) {
        reached.push_back(index);
        free_ = placer_of(index).place(free_, free_.size());
        // One by one, so that a piece that is too large does not keep the later ones out.
        std::erase_if(free_, [&](const std::size_t wish) {
          return placer_of(index).place({&wish, 1}, 1).empty();
        });
      }
    }
    filled_.squeezed = free_;
    LastResort last_resort(brief_, berths_);
    for (const std::size_t wish : free_) {
      std::vector<RoomPlacer*> placers;
      for (const std::size_t index : reached) {
        placers.insert(is_own_room(plan_.areas[index], wish) ? placers.begin() : placers.end(),
                       &placer_of(index));
      }
      last_resort.place(wish, placers);
      note_where_it_went(wish);
    }
  }

  void note_where_it_went(std::size_t wish) {
    const std::optional<Berth>& berth = berths_[wish];
    if (!berth) {
      return;
    }
    const int bay = plan_.building.bay_before(berth->placement.position, berth->placement.yaw);
    if (bay != no_bay && is_own_room({survey_.bays()[bay].room}, wish)) {
      std::erase_if(filled_.compromises, [wish](const Compromise& each) {
        return each.wish == wish && each.kind == Compromise::Kind::not_in_that_room;
      });
    }
    if (berth->scale < 1) {
      filled_.compromises.push_back({Compromise::Kind::smaller, wish});
    }
  }

  // What even a full plan has no room for goes in a row south of it, in nobody's way.
  void collect_berths() {
    glm::vec2 outside(0, survey_.ground_of(survey_.squares()).max.y + 4);
    for (std::size_t wish = 0; wish < berths_.size(); ++wish) {
      if (std::optional<Berth>& berth = berths_[wish]) {
        filled_.berths.push_back(*std::move(berth));
        continue;
      }
      const Space& space = brief_.wishes[wish].space;
      filled_.berths.push_back({space, {outside}});
      outside.x += space.extent.size().x + 1;
      std::erase_if(filled_.compromises, [wish](const auto& each) { return each.wish == wish; });
      filled_.compromises.push_back({Compromise::Kind::nowhere, wish});
    }
  }

  const EmptyPlan& plan_;
  const Survey& survey_;
  Brief brief_;  // its own, in which a wish may shrink
  std::span<const RoomWish> rooms_;
  const UnpinnedFilling* unpinned_;
  std::vector<std::optional<Berth>> berths_;
  std::map<std::size_t, RoomPlacer> placers_;
  std::vector<Patch> taken_;
  Wishes free_;     // that name no room, and have no place yet
  Wishes evicted_;  // whose own room is full
  FilledPlan filled_;
};

}  // namespace

FilledPlan fill_plan(const EmptyPlan& plan, const Brief& brief, std::span<const RoomWish> rooms,
                     const UnpinnedFilling* unpinned) {
  return PlanFiller(plan, brief, rooms, unpinned).fill();
}

}  // namespace vitrine::exhibits
