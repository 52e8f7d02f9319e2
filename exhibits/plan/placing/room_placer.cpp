#include "exhibits/plan/placing/room_placer.hpp"

#include <algorithm>

#include "exhibits/layout/spacing.hpp"
#include "exhibits/plan/placing/way_check.hpp"

// The walls. The floor and the signs each have a file of their own.
namespace vitrine::exhibits {
namespace {

bool faces_away_from(const Run& wall, Compass side) {
  return glm::dot(wall.frame.front(), inward_from(side)) > 0.9F;
}

}  // namespace

/// One way of hanging some pieces.
struct RoomPlacer::Hanging {
  std::vector<Run> runs;
  std::vector<std::size_t> hung;
  std::vector<Slot> slots;  // one for each that is hung
  std::vector<std::size_t> left;
  std::size_t strays = 0;  // that have a home, and are not on its wall
};

RoomPlacer::RoomPlacer(const Survey& survey, const RoomArea& area, float yaw, const Brief& brief,
                       std::span<const Patch> taken, std::vector<std::optional<Berth>>& berths,
                       const RoomContext& context)
    : survey_(survey),
      area_(area),
      yaw_(yaw),
      brief_(brief),
      berths_(berths),
      context_(context),
      walls_(walls_round(survey, area, yaw)),
      draft_(own_, edgeless_floor) {
  draft_.claims = fixed_claims(survey, area);
  const Patch bounds{{}, area.bounds.min, area.bounds.max};
  std::ranges::copy_if(taken, std::back_inserter(draft_.claims),
                       [&](const Patch& patch) { return overlap(patch, bounds); });
  for (const std::optional<Berth>& berth : berths) {
    if (berth && berth->space.extent.max.y + berth->placement.lift > room_name_foot) {
      tall_.push_back(patch_of(berth->space.extent, berth->placement));
    }
  }
}

Placement RoomPlacer::on_wall(const Run& wall, float along, float lift) {
  return {wall.frame.to_world(glm::vec2(along, 0)), wall.frame.yaw, lift};
}

std::vector<Run> RoomPlacer::free_walls(std::optional<Compass> wall, float corner) const {
  const float before_a_picture = wall ? 0.6F : 1.0F;  // a wall that was asked for may be tight
  std::vector<Run> runs;
  for (Run run : walls_) {
    run.from += corner;
    run.to -= corner;
    if (!wall || faces_away_from(run, *wall)) {
      std::ranges::copy(draft_.free_parts(run, 0, before_a_picture), std::back_inserter(runs));
    }
  }
  return runs;
}

void RoomPlacer::claim(const Berth& berth) {
  const Patch extent = patch_of(berth.space.extent, berth.placement);
  draft_.claims.insert(draft_.claims.end(), {extent, sight_lane(berth.space, berth.placement)});
  if (berth.space.extent.max.y + berth.placement.lift > room_name_foot) {
    tall_.push_back(extent);
  }
}

// Takes their berths away again if they are in the way.
bool RoomPlacer::accept(std::span<const std::size_t> wishes) {
  if (std::ranges::none_of(wishes, [this](std::size_t wish) { return hides_title(wish); }) &&
      keeps_ways_open({survey_, brief_.obstacles, context_.start, berths_}, wishes)) {
    return true;
  }
  for (const std::size_t wish : wishes) {
    berths_[wish].reset();
  }
  return false;
}

bool RoomPlacer::settle(std::size_t wish, const Berth& berth) {
  berths_[wish] = berth;
  if (!accept({&wish, 1})) {
    return false;
  }
  claim(berth);
  return true;
}

// What stands has its back to the wall.
Berth RoomPlacer::berth_on(const Run& wall, float along, std::size_t wish) const {
  const Wish& wanted = brief_.wishes[wish];
  Berth berth{wanted.space, on_wall(wall, along, lift_for(wanted))};
  if (wanted.space.mounting == Mounting::standing) {
    berth.placement.position += wall.frame.front() * (0.15F - wanted.space.extent.min.z);
  }
  return berth;
}

bool RoomPlacer::hang_at(std::size_t wish, Compass wall, float along) {
  const Space& space = brief_.wishes[wish].space;
  const FloorRectangle floor = area_.bounds.grown(-wall_thickness / 2);
  const Run* outermost = nullptr;
  float depth = 0;
  float fitted = 0;
  for (const Run& run : walls_) {
    const Patch room = bounds_in(run.frame, {{}, floor.min, floor.max});
    const float middle = room.min.x + along - space.piece.centre().x;
    if (faces_away_from(run, wall) && room.max.y > depth &&
        middle + space.extent.min.x >= run.from - 1e-3F &&
        middle + space.extent.max.x <= run.to + 1e-3F) {
      outermost = &run;
      depth = room.max.y;
      fitted = middle;
    }
  }
  if (outermost == nullptr) {
    return false;
  }
  const Berth berth = berth_on(*outermost, fitted, wish);
  if (space.mounting == Mounting::standing) {
    return settle(wish, berth);
  }
  berths_[wish] = berth;  // it blocks nothing, so it hangs where it was asked to
  claim(berth);
  return true;
}

RoomPlacer::Hanging RoomPlacer::plan_hanging(std::span<const std::size_t> wishes,
                                             std::optional<Compass> wall,
                                             const Allowance& allowance) const {
  const auto home_of = [&](std::size_t wish) {
    return context_.homes.empty() ? std::nullopt : context_.homes[wish];
  };
  Hanging hanging{free_walls(wall, allowance.crowded() ? 0.05F : 0.2F)};
  // A few pieces go on the walls that are seen on entering.
  if (!wall && (wishes.empty() || !home_of(wishes.front()))) {
    std::vector<Run> seen = hanging.runs;
    std::erase_if(seen, [](const Run& run) { return run.reluctance > 1.2F; });
    float spare = 0;
    for (const Run& run : seen) {
      spare += run.length();
    }
    hanging.runs = spare > 4.5F * static_cast<float>(wishes.size()) ? seen : hanging.runs;
  }
  std::vector<float> widths;
  std::vector<std::optional<Placement>> homes;
  for (const std::size_t wish : wishes) {
    widths.push_back(brief_.wishes[wish].space.extent.size().x);
    homes.push_back(home_of(wish));
    if (fits_in_order(widths, hanging.runs, allowance.gap)) {
      hanging.hung.push_back(wish);
    } else {
      hanging.left.push_back(wish);
      hanging.strays += homes.back() ? 1 : 0;
      widths.pop_back();
      homes.pop_back();
    }
  }
  hanging.slots = space_on_home_walls(widths, hanging.runs, allowance.gap, homes);
  for (std::size_t at = 0; at < homes.size(); ++at) {
    hanging.strays += has_strayed(homes[at], hanging.runs[hanging.slots[at].run].frame) ? 1 : 0;
  }
  return hanging;
}

std::vector<std::size_t> RoomPlacer::hang(std::span<const std::size_t> wishes,
                                          std::optional<Compass> wall, const Allowance& allowance) {
  Hanging best = plan_hanging(wishes, wall, allowance);
  // Pieces move closer together before any leaves its wall.
  for (const float gap : {0.3F, 0.1F}) {
    if (best.strays > 0 && gap < allowance.gap) {
      if (Hanging closer = plan_hanging(wishes, wall, {gap}); closer.strays < best.strays) {
        best = std::move(closer);
      }
    }
  }
  std::vector<std::size_t> refused;
  for (std::size_t at = 0; at < best.hung.size(); ++at) {
    const std::size_t wish = best.hung[at];
    const float along = best.slots[at].left - brief_.wishes[wish].space.extent.min.x;
    if (!settle(wish, berth_on(best.runs[best.slots[at].run], along, wish))) {
      refused.push_back(wish);
    }
  }
  std::ranges::copy_if(refused, std::back_inserter(best.left),
                       [&](std::size_t wish) { return !slide_along(wish, wall); });
  return best.left;
}

// For a piece that would be in the way at its even share of the wall.
bool RoomPlacer::slide_along(std::size_t wish, std::optional<Compass> wall) {
  constexpr int places = 5;
  int tries_left = 8 * places;
  const render::Box& extent = brief_.wishes[wish].space.extent;
  for (const Run& run : free_walls(wall, 0.05F)) {
    const float spare = run.length() - extent.size().x;
    for (int place = 0; spare >= 0 && place < places && tries_left > 0; ++place, --tries_left) {
      const float along =
          run.from - extent.min.x + spare * static_cast<float>(place) / (places - 1);
      if (settle(wish, berth_on(run, along, wish))) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace vitrine::exhibits
