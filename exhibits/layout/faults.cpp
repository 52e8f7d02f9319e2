#include "exhibits/layout/faults.hpp"

#include <algorithm>

#include "camera/route.hpp"
#include "exhibits/layout/steps.hpp"

namespace vitrine::exhibits {
namespace {

bool any_overlap(const std::vector<Patch>& patches, const Patch& other) {
  return std::ranges::any_of(patches, [&](const Patch& patch) { return overlap(patch, other); });
}

bool any_overlap(const std::vector<Patch>& patches, const std::vector<Patch>& others) {
  return std::ranges::any_of(others,
                             [&](const Patch& other) { return any_overlap(patches, other); });
}

// Whether they are near, and neither is wholly above the other.
bool may_overlap(const Berth& a, const Berth& b) {
  const auto is_above = [](const Berth& upper, const Berth& lower) {
    return upper.space.extent.min.y + upper.placement.lift >
           lower.space.extent.max.y + lower.placement.lift;
  };
  const float reach = glm::length(a.space.extent.size()) + glm::length(b.space.extent.size());
  return !is_above(a, b) && !is_above(b, a) &&
         glm::distance(a.placement.position, b.placement.position) < reach;
}

// In a great hall, a search of the neighbourhood nearly always finds a way, and far sooner.
bool way_exists(const camera::WalkableArea& area, const glm::dvec2& from, const glm::dvec2& to) {
  constexpr double detour = 6;
  const camera::Extent near{area.floor().nearest(glm::min(from, to) - detour),
                            area.floor().nearest(glm::max(from, to) + detour)};
  std::vector<camera::Footprint> footprints;
  for (const camera::Footprint* footprint : area.footprints_in(near)) {
    footprints.push_back(*footprint);
  }
  return camera::can_walk({near, std::move(footprints)}, from, to, design_body_radius) ||
         camera::can_walk(area, from, to, design_body_radius);
}

std::optional<LayoutFault> overlap_of(const Brief& brief, const Layout& layout,
                                      const std::vector<std::vector<Patch>>& solids,
                                      std::size_t index) {
  using enum LayoutFault::Kind;
  const Berth& berth = layout.berths[index];
  for (std::size_t other = 0; other < index; ++other) {
    if (may_overlap(berth, layout.berths[other]) && any_overlap(solids[index], solids[other])) {
      return LayoutFault{overlaps_exhibit, index, other};
    }
  }
  for (std::size_t other = 0; other < brief.obstacles.size(); ++other) {
    const Furniture& obstacle = brief.obstacles[other];
    if (obstacle.height > berth.space.piece.min.y &&
        any_overlap(solids[index], patch_of(obstacle))) {
      return LayoutFault{overlaps_obstacle, index, other};
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Patch> solid_patches(const Berth& berth) {
  const Space& space = berth.space;
  std::vector<Patch> patches{
      patch_of(space.mounting == Mounting::standing ? space.piece : space.extent, berth.placement)};
  for (const auto* list : {&space.furniture, &space.barriers}) {
    for (const Furniture& piece : *list) {
      patches.push_back(patch_of(within(berth.placement, piece)));
    }
  }
  return patches;
}

bool berths_overlap(const Berth& a, const Berth& b) {
  return may_overlap(a, b) && any_overlap(solid_patches(a), solid_patches(b));
}

std::vector<std::optional<LayoutFault>> find_overlaps(const Brief& brief, const Layout& layout) {
  std::vector<std::vector<Patch>> solids;
  std::ranges::transform(layout.berths, std::back_inserter(solids), solid_patches);
  std::vector<std::optional<LayoutFault>> overlaps;
  overlaps.reserve(solids.size());
  for (std::size_t index = 0; index < solids.size(); ++index) {
    overlaps.push_back(overlap_of(brief, layout, solids, index));
  }
  return overlaps;
}

std::vector<LayoutFault> find_faults(const Brief& brief, const Layout& layout) {
  const std::vector<std::optional<LayoutFault>> overlaps = find_overlaps(brief, layout);
  const camera::WalkableArea ground = layout.area.above(design_step_height);
  std::vector<LayoutFault> faults;
  // Going on from the nearest spot that has been reached keeps each search short.
  std::vector reached{camera::on_floor(layout.opening.start.position)};
  for (std::size_t index = 0; index < layout.berths.size(); ++index) {
    const Berth& berth = layout.berths[index];
    const glm::dvec2 from = std::ranges::min(reached, {}, [&berth](const glm::dvec2& spot) {
      return glm::distance(spot, berth.viewpoint.spot);
    });
    const glm::vec2 needed = floor_for(patch_of(berth.space.piece, berth.placement));
    if (glm::any(glm::greaterThan(needed, layout.plan.floor_size + 0.01F))) {
      faults.push_back({LayoutFault::Kind::off_the_floor, index});
    } else if (overlaps[index]) {
      faults.push_back(*overlaps[index]);
    } else if (!is_hidden_from(berth, berth.viewpoint.spot, layout.area) &&
               way_exists(ground, from, berth.viewpoint.spot)) {
      reached.push_back(berth.viewpoint.spot);
    } else {
      faults.push_back({LayoutFault::Kind::unreachable, index});
    }
  }
  return faults;
}

}  // namespace vitrine::exhibits
