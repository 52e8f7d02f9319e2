#include "exhibits/maths/plot/sets/bounds.hpp"

#include <algorithm>

#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr double farthest_sought = 4096;
constexpr int bounding_depth = 5;  // halvings of each axis in one pass

/// Grows `hull` over the cells that interval arithmetic cannot rule out.
void gather_cells(const PointSet& set, const Region& cell, int depth, Region& hull) {
  if (hull.contains(cell.min) && hull.contains(cell.max)) {
    return;
  }
  bool is_inside = set.equations.empty();
  for (const Function& equation : set.equations) {
    if (!equation.over(cell.min, cell.max).contains(0)) {
      return;
    }
  }
  for (const Function& condition : set.conditions) {
    const Interval excess = condition.over(cell.min, cell.max);
    if (excess.regularity == Regularity::undefined || excess.low > 0) {
      return;
    }
    is_inside = is_inside && excess.high <= 0 && excess.regularity != Regularity::broken;
  }
  if (depth == 0 || is_inside) {
    hull = united(hull, cell);
    return;
  }
  for (int corner = 0; corner < 1 << set.dimensions; ++corner) {
    Region part = cell;
    for (int axis = 0; axis < set.dimensions; ++axis) {
      ((corner >> axis & 1) != 0 ? part.min : part.max)[axis] = cell.centre()[axis];
    }
    gather_cells(set, part, depth - 1, hull);
  }
}

double widest_side(const Region& box) {
  return std::max({box.size().x, box.size().y, box.size().z});
}

Region sought_within(Region limits) {
  for (int axis = 0; axis < 3; ++axis) {
    if (std::isinf(limits.min[axis])) {
      limits.min[axis] = -farthest_sought;
      limits.max[axis] = farthest_sought;
    }
  }
  return limits;
}

}  // namespace

Region narrowed_to(const Region& a, const Region& b) {
  Region result = a;
  for (int axis = 0; axis < 3; ++axis) {
    if (std::max(a.min[axis], b.min[axis]) < std::min(a.max[axis], b.max[axis])) {
      result.min[axis] = std::max(a.min[axis], b.min[axis]);
      result.max[axis] = std::min(a.max[axis], b.max[axis]);
    }
  }
  return result;
}

Region finite_part(Region limits) {
  for (int axis = 0; axis < 3; ++axis) {
    if (std::isinf(limits.min[axis])) {
      std::swap(limits.min[axis], limits.max[axis]);
    }
  }
  return limits;
}

Region box_round(const std::vector<glm::dvec3>& points) {
  Region box = nowhere();
  for (const glm::dvec3& point : points) {
    box = glm::length(point) < 1e30 ? united(box, {point, point}) : box;
  }
  return box;
}

std::optional<Region> bounds_of(const PointSet& set, const Region& within) {
  Region box = within;
  if (set.dimensions == 2) {
    box.min.z = box.max.z = 0;
  }
  const double least_side = 1e-8 * widest_side(box);
  for (int pass = 0; pass < 16; ++pass) {
    Region hull = nowhere();
    gather_cells(set, box, bounding_depth + (set.dimensions == 2 ? 1 : 0), hull);
    if (hull.min.x > hull.max.x) {
      return std::nullopt;
    }
    bool shrank = false;
    for (int axis = 0; axis < set.dimensions; ++axis) {
      const double side = hull.size()[axis];
      shrank = shrank || (side < 0.75 * box.size()[axis] &&
                          side > std::max(1e-3 * widest_side(hull), least_side));
    }
    box = hull;
    if (!shrank) {
      break;
    }
  }
  return box;
}

std::optional<Region> reach_of(const PointSet& set, const Region& limits) {
  const Region sought = sought_within(limits);
  const std::optional<Region> whole = bounds_of(set, sought);
  if (!whole) {
    return std::nullopt;
  }
  glm::ivec3 open_ends(0);
  for (int axis = 0; axis < set.dimensions; ++axis) {
    if (std::isinf(limits.min[axis])) {
      open_ends[axis] = (whole->min[axis] == sought.min[axis] ? 1 : 0) +
                        (whole->max[axis] == sought.max[axis] ? 1 : 0);
    }
  }
  for (int tries = 0; open_ends != glm::ivec3(0) && tries < 6; ++tries) {
    Region near = *whole;
    for (int axis = 0; axis < 3; ++axis) {
      if (open_ends[axis] > 0) {
        near.max[axis] = std::ldexp(usual_extent.max, 2 * tries + 2 - open_ends[axis]);
        near.min[axis] = -near.max[axis];
      }
    }
    const std::optional<Region> part = bounds_of(set, near);
    const auto is_sliver = [&](int axis) {
      return open_ends[axis] > 0 && part->size()[axis] < near.size()[axis] / 8;
    };
    if (part && (tries > 0 || !(is_sliver(0) || is_sliver(1) || is_sliver(2)))) {
      // A plane or a line gets the usual room, however it happens to slant.
      const Region usual{glm::dvec3(usual_extent.min), glm::dvec3(usual_extent.max)};
      return set.equations.empty() ? *part : united(*part, usual);
    }
  }
  return whole;
}

Region bounded_reach(const PointSet& set, const Region& limits, const Region& shown) {
  Region sought = sought_within(limits);
  std::optional<Region> whole = bounds_of(set, sought);
  glm::bvec3 ends(false);
  for (int axis = 0; whole && axis < set.dimensions; ++axis) {
    if (std::isinf(limits.min[axis])) {
      ends[axis] = whole->min[axis] > sought.min[axis] && whole->max[axis] < sought.max[axis];
      sought.min[axis] = ends[axis] ? whole->min[axis] : shown.min[axis];
      sought.max[axis] = ends[axis] ? whole->max[axis] : shown.max[axis];
    }
  }
  whole = glm::any(ends) ? bounds_of(set, sought) : std::nullopt;
  Region reach = nowhere();
  for (int axis = 0; whole && axis < set.dimensions; ++axis) {
    if (ends[axis]) {
      reach.min[axis] = whole->min[axis];
      reach.max[axis] = whole->max[axis];
    }
  }
  return reach;
}

Region sites_for(const PointSet& set, const Region& box) {
  const Region outer = enlarged(box, 0.03);
  Region sites = enlarged(bounds_of(set, outer).value_or(outer), 0.01);
  const double widest = widest_side(sites);
  for (int axis = 0; axis < 3; ++axis) {
    if (axis >= set.dimensions) {
      sites.min[axis] = sites.max[axis] = 0;
    } else if (!set.equations.empty() && sites.size()[axis] < 0.02 * widest) {
      sites.min[axis] -= 0.01 * widest;  // something flat needs room on either side
      sites.max[axis] += 0.01 * widest;
    }
  }
  return sites;
}

}  // namespace vitrine::exhibits::maths
