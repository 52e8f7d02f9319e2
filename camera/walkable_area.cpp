#include "camera/walkable_area.hpp"

#include <algorithm>
#include <numbers>
#include <tuple>

#include "camera/moves/step_allowance.hpp"
#include "camera/pose.hpp"
#include "camera/walk.hpp"

namespace vitrine::camera {
namespace {

constexpr std::uint32_t footprints_in_leaf = 4;

bool extents_meet(const Extent& a, const Extent& b) {
  return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

}  // namespace

WalkableArea::WalkableArea() : floor_(Extent().grown(1e6)) {}

WalkableArea::WalkableArea(const Extent& floor, std::vector<Footprint> footprints, double ceiling)
    : floor_(floor), ceiling_(ceiling), footprints_(std::move(footprints)) {
  if (!footprints_.empty()) {
    index(0, static_cast<std::uint32_t>(footprints_.size()));
  }
}

void WalkableArea::index(std::uint32_t first, std::uint32_t count) {
  const auto begin = footprints_.begin() + first;
  Extent bounds = bounds_of(*begin);
  std::for_each(begin, begin + count, [&](const Footprint& footprint) {
    const Extent own = bounds_of(footprint);
    bounds = {glm::min(bounds.min, own.min), glm::max(bounds.max, own.max)};
  });
  const glm::dvec2 size = bounds.max - bounds.min;
  const int axis = size.x >= size.y ? 0 : 1;
  // A total order, so that not even rounding depends on the order in which they were given.
  std::ranges::sort(begin, begin + count, {}, [axis](const Footprint& f) {
    return std::tuple(f.centre[axis], f.centre[1 - axis], f.half_size.x, f.half_size.y, f.yaw,
                      f.top);
  });

  const std::size_t branch = branches_.size();
  branches_.push_back({bounds, first, count});
  if (count > footprints_in_leaf) {
    index(first, count / 2);
    index(first + count / 2, count - count / 2);
  }
  branches_[branch].next = static_cast<std::uint32_t>(branches_.size());
}

template <typename List>
List WalkableArea::gather(const Extent& region, List found) const {
  for (std::size_t at = 0; at < branches_.size();) {
    const Branch& branch = branches_[at];
    if (!extents_meet(branch.bounds, region)) {
      at = branch.next;
      continue;
    }
    if (branch.count <= footprints_in_leaf) {
      for (std::uint32_t i = branch.first; i < branch.first + branch.count; ++i) {
        if (extents_meet(bounds_of(footprints_[i]), region)) {
          found.push_back(&footprints_[i]);
        }
      }
    }
    ++at;
  }
  return found;
}

std::vector<const Footprint*> WalkableArea::footprints_in(const Extent& region) const {
  return gather(region, std::vector<const Footprint*>());
}

std::pmr::vector<const Footprint*> WalkableArea::footprints_in(const Extent& region,
                                                               Scratch& scratch) const {
  return gather(region, std::pmr::vector<const Footprint*>(scratch.memory()));
}

WalkableArea WalkableArea::above(double reach) const {
  const auto is_lower = [&](const Footprint& one) { return !one.stops(reach + step_allowance); };
  if (std::ranges::none_of(footprints_, is_lower)) {
    return *this;
  }
  std::vector<Footprint> taller = footprints_;
  std::erase_if(taller, is_lower);
  return {floor_, std::move(taller), ceiling_};
}

bool WalkableArea::is_clear(glm::dvec2 spot, double radius) const {
  const Extent body = Extent{spot, spot}.grown(radius - touching);
  return floor_.contains(body.min) && floor_.contains(body.max) &&
         std::ranges::none_of(footprints_in(body), [&](const Footprint* footprint) {
           return separation(*footprint, spot).distance < radius - touching;
         });
}

// Widening rings find clear ground, and walking back from there finds its nearest edge.
std::optional<glm::dvec2> WalkableArea::nearest_clear(glm::dvec2 spot, double radius) const {
  constexpr int points_in_ring = 96;
  const Extent limit = floor_.grown(-radius);
  const glm::dvec2 centre = limit.nearest(spot);
  if (is_clear(centre, radius)) {
    return centre;
  }
  const double widest_ring = 1.2 * glm::distance(floor_.min, floor_.max);
  std::optional<glm::dvec2> best;
  double ring = 0.05;
  while (!best && ring < widest_ring) {
    for (int i = 0; i < points_in_ring; ++i) {
      const glm::dvec2 start =
          limit.nearest(centre + ahead_of(2 * std::numbers::pi * i / points_in_ring) * ring);
      if (!is_clear(start, radius)) {
        continue;
      }
      for (const glm::dvec2 end : {start, walk(*this, start, centre, radius)}) {
        if (!best || glm::distance(end, spot) < glm::distance(*best, spot)) {
          best = end;
        }
      }
    }
    ring += std::max(0.05, ring * 0.05);
  }
  return best;
}

}  // namespace vitrine::camera
