#pragma once

#include <optional>
#include <vector>

#include "exhibits/maths/formula/function.hpp"
#include "exhibits/maths/region.hpp"

// Boxes round sets of points. An axis whose least end is above its greatest holds nothing yet.
namespace vitrine::exhibits::maths {

inline constexpr Range usual_extent{-2, 2};

inline Region nowhere() {
  return {glm::dvec3(infinity), glm::dvec3(-infinity)};
}
inline Region everywhere() {
  return {glm::dvec3(-infinity), glm::dvec3(infinity)};
}

inline Region united(const Region& a, const Region& b) {
  return {glm::min(a.min, b.min), glm::max(a.max, b.max)};
}
/// Along an axis on which they do not meet, it is `a`.
Region narrowed_to(const Region& a, const Region& b);
/// By a share of its size, on every side.
inline Region enlarged(const Region& box, double share) {
  return {box.min - box.size() * share, box.max + box.size() * share};
}
/// It holds nothing along the axes on which the limits are infinite.
Region finite_part(Region limits);
/// Of those that are finite.
Region box_round(const std::vector<glm::dvec3>& points);

struct PointSet {
  int dimensions = 3;                // with 2, z is 0
  std::vector<Function> equations;   // each is 0
  std::vector<Function> conditions;  // each is at most 0
};

/// Certainly holds all of the set that is in `within`, and little more. Absent if there is none.
std::optional<Region> bounds_of(const PointSet& set, const Region& within);

/// What a plot should show of the set within `limits`, which may be infinite: all of it, or where
/// it has no end, the part near the origin.
std::optional<Region> reach_of(const PointSet& set, const Region& limits);

/// Holds the set along each axis that has no limits and on which the set ends both ways, and
/// nothing along the others. On an axis where the set has no end, only what is within `shown`
/// counts.
Region bounded_reach(const PointSet& set, const Region& limits, const Region& shown);

/// Where to look for the part of the set that is in the box: it passes the box where the set does.
Region sites_for(const PointSet& set, const Region& box);

}  // namespace vitrine::exhibits::maths
