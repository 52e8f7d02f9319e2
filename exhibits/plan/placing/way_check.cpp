#include "exhibits/plan/placing/way_check.hpp"

#include <algorithm>
#include <set>

#include "exhibits/layout/faults.hpp"
#include "exhibits/layout/steps.hpp"
#include "exhibits/plan/masonry.hpp"
#include "exhibits/plan/placing/floor_regions.hpp"
#include "exhibits/plan/props.hpp"

namespace vitrine::exhibits {
namespace {

using Footprints = std::vector<camera::Footprint>;

constexpr float window_margin = 4;
constexpr float above_any_piece = 1000;
constexpr double largest_dead_corner = 2;  // square metres
// A scan misses a gap that a body only just fits. So the body is made thinner, which keeps such
// doorways open, and exhibits stouter, so that they leave no such gap.
constexpr double scanned_radius = design_body_radius - 0.01;
constexpr double stouter_by = 0.03;

FloorRectangle ground_needed_by(const Berth& berth) {
  const Patch extent = bounds_in({}, patch_of(berth.space.extent, berth.placement));
  const Patch lane = bounds_in({}, sight_lane(berth.space, berth.placement));
  return FloorRectangle{extent.min, extent.max}.joined({lane.min, lane.max});
}

bool takes_floor(const Berth& berth) {
  return !berth.space.furniture.empty() || !berth.space.barriers.empty();
}

int enclosure_under(const Survey& survey, const glm::vec2& point) {
  const int bay = survey.bay_under(point);
  return bay == no_bay ? -1 : survey.bays()[bay].enclosure;
}

int enclosure_of(const Survey& survey, const Berth& berth) {
  return enclosure_under(survey, berth.placement.to_world(glm::vec2(0, 0.05F)));
}

Footprints fixed_footprints(const PartlyFilledPlan& plan, const FloorRectangle& window) {
  const CellRange squares = plan.survey.squares_under(window.grown(2));
  Footprints fixed = masonry_footprints_in(plan.survey, squares, above_any_piece);
  for (const Prop& prop : props_in(plan.survey, squares, above_any_piece)) {
    fixed.push_back(footprint_of(prop.body));
  }
  for (const Furniture& obstacle : plan.obstacles) {
    if (window.distance_to(obstacle.position) < glm::length(obstacle.size) + 2) {
      fixed.push_back(footprint_of(obstacle));
    }
  }
  return fixed;
}

bool stands_free(const Survey& survey, const Berth& berth, const Footprints& fixed,
                 std::span<const Berth* const> others) {
  const int enclosure = enclosure_of(survey, berth);
  for (const Patch& solid : solid_patches(berth)) {
    if (enclosure_under(survey, solid.frame.to_world((solid.min + solid.max) / 2.0F)) !=
            enclosure ||
        std::ranges::any_of(fixed, [&](const camera::Footprint& each) {
          return overlap(solid, patch_under(each));
        })) {
      return false;
    }
  }
  return std::ranges::none_of(others,
                              [&](const Berth* other) { return berths_overlap(berth, *other); });
}

/// The floor in a window, with some of the exhibits on it.
class FloorState {
 public:
  FloorState(const FloorRectangle& window, const Footprints& fixed,
             std::span<const Berth* const> berths)
      : area_(camera::Extent{window.min, window.max}.grown(2), joined(fixed, berths, 0)),
        regions_({window.min, window.max}, without_steps(joined(fixed, berths, stouter_by)),
                 scanned_radius) {
    for (const FloorRegions::Region& region : regions_.regions()) {
      matters_.push_back(region.open || region.area > largest_dead_corner);
    }
  }

  const camera::WalkableArea& area() const { return area_; }

  /// Notes that visitors must get to `spot`. False if they cannot stand there.
  bool require(const glm::dvec2& spot) {
    const std::optional<std::size_t> region = regions_.region_at(spot);
    if (region) {
      matters_[*region] = true;
    }
    return region.has_value();
  }

  bool has_view_of(const Berth& berth) const {
    const glm::dvec2 spot = clear_viewpoint(berth, area_).spot;
    const std::optional<std::size_t> region = regions_.region_at(spot);
    return region && matters_[*region] && !is_hidden_from(berth, spot, area_);
  }

  /// Whether two regions that matter were one in `before`.
  bool is_split_from(const FloorState& before) const {
    std::set<std::optional<std::size_t>> sources;
    for (std::size_t index = 0; index < matters_.size(); ++index) {
      if (matters_[index] &&
          !sources.insert(before.regions_.region_at(regions_.regions()[index].spot)).second) {
        return true;
      }
    }
    return false;
  }

 private:
  static Footprints joined(Footprints all, std::span<const Berth* const> berths, double margin) {
    for (const Berth* berth : berths) {
      for (camera::Footprint footprint : footprints_of(*berth)) {
        footprint.half_size += margin;
        all.push_back(footprint);
      }
    }
    return all;
  }

  static Footprints without_steps(Footprints all) {
    std::erase_if(all,
                  [](const camera::Footprint& each) { return !each.stops(design_step_height); });
    return all;
  }

  camera::WalkableArea area_;
  FloorRegions regions_;
  std::vector<bool> matters_;
};

// The start, and the floor on each side of each doorway.
std::vector<glm::dvec2> spots_to_keep(const Neighbourhood& around,
                                      const camera::WalkableArea& area) {
  std::vector<glm::dvec2> spots;
  if (around.start && around.window.distance_to(*around.start) == 0) {
    spots.push_back(area.nearest_clear(*around.start, design_body_radius).value_or(*around.start));
  }
  for (const Doorway& doorway : around.doorways) {
    const glm::vec2 through = glm::vec2(step_along(1 - doorway.axis)) * 0.6F;
    spots.emplace_back(doorway.ground.centre() - through);
    spots.emplace_back(doorway.ground.centre() + through);
  }
  return spots;
}

}  // namespace

Footprints footprints_of(const Berth& berth) {
  Footprints footprints;
  for (const auto* list : {&berth.space.furniture, &berth.space.barriers}) {
    for (const Furniture& piece : *list) {
      footprints.push_back(footprint_of(within(berth.placement, piece)));
    }
  }
  return footprints;
}

Patch patch_under(const camera::Footprint& footprint) {
  const glm::vec2 half(footprint.half_size);
  return {{glm::vec2(footprint.centre), static_cast<float>(footprint.yaw)}, -half, half};
}

FloorRectangle window_round(std::span<const Berth* const> fresh) {
  FloorRectangle needed = ground_needed_by(*fresh.front());
  for (const Berth* berth : fresh) {
    needed = needed.joined(ground_needed_by(*berth));
  }
  return needed.grown(window_margin);
}

bool keeps_ways_open(const PartlyFilledPlan& plan, std::span<const std::size_t> added) {
  std::vector<const Berth*> fresh;
  for (const std::size_t index : added) {
    if (const std::optional<Berth>& berth = plan.berths[index]) {
      fresh.push_back(&*berth);
    }
  }
  if (fresh.empty()) {
    return true;
  }
  const FloorRectangle window = window_round(fresh);
  const int enclosure = enclosure_of(plan.survey, *fresh.front());

  std::vector<const Berth*> nearby;
  bool floor_is_taken =
      std::ranges::any_of(fresh, [](const Berth* each) { return takes_floor(*each); });
  for (const std::optional<Berth>& berth : plan.berths) {
    if (berth &&
        window.distance_to(berth->placement.position) < glm::length(berth->space.extent.size()) &&
        std::ranges::find(fresh, &*berth) == fresh.end()) {
      nearby.push_back(&*berth);
      floor_is_taken =
          floor_is_taken || (takes_floor(*berth) && enclosure_of(plan.survey, *berth) == enclosure);
    }
  }
  if (!floor_is_taken) {
    return true;
  }
  const Footprints fixed = fixed_footprints(plan, window);
  if (!std::ranges::all_of(fresh, [&](const Berth* berth) {
        return !takes_floor(*berth) || stands_free(plan.survey, *berth, fixed, nearby);
      })) {
    return false;
  }
  return keeps_ways_open({window, fixed, nearby, plan.start,
                          doorways_in(plan.survey, plan.survey.squares_under(window))},
                         fresh);
}

bool keeps_ways_open(const Neighbourhood& around, std::span<const Berth* const> fresh) {
  const FloorRectangle& window = around.window;
  std::vector<const Berth*> all = around.berths;
  all.insert(all.end(), fresh.begin(), fresh.end());
  FloorState before(window, around.fixed, around.berths);
  FloorState after(window, around.fixed, all);
  for (const glm::dvec2& spot : spots_to_keep(around, before.area())) {
    if (before.require(spot) && !after.require(spot)) {
      return false;
    }
  }
  return !after.is_split_from(before) && std::ranges::all_of(fresh, [&](const Berth* berth) {
    return after.has_view_of(*berth);
  }) && std::ranges::all_of(around.berths, [&](const Berth* berth) {
    return ground_needed_by(*berth).within(window).empty() || after.has_view_of(*berth) ||
           !before.has_view_of(*berth);
  });
}

}  // namespace vitrine::exhibits
