#include "exhibits/maths/integration/clipping.hpp"

#include "exhibits/maths/integration/sweep.hpp"
#include "exhibits/maths/meshing/zero_set.hpp"

namespace vitrine::exhibits::maths::integration {
namespace {

/// At most 0 on one side of a height: below it if `side` is 1, and above it if -1.
Function past(const Function& coordinate, double height, double side) {
  TapeBuilder builder;
  const Slot value = builder.splice(coordinate.tape());
  const Slot limit = builder.constant(height);
  return Function(builder.finish({side > 0 ? builder.apply(Operation::subtract, value, limit)
                                           : builder.apply(Operation::subtract, limit, value)}));
}

/// If it cannot tell, it supposes so.
bool has_extent(const SiteSet& set) {
  Plan plan{GaussRule(8), 0, 40, Budget(0, 2'000'000)};
  if (!set.may_meet_closely(set.bounds, plan.budget, 12)) {
    return false;
  }
  const std::vector<Wall> walls = find_walls(set, {}, plan.budget);
  TapeBuilder builder;
  const Density one(builder, {builder.constant(1)});
  const Gather gather = set.equation ? Gather::crossings : Gather::inside;
  for (int axis = set.dimensions - 1; axis >= (set.equation ? 0 : set.dimensions - 1); --axis) {
    if (sweep(set, walls, one, gather, axis, plan).size > 0) {
      return true;
    }
  }
  return plan.budget.is_gone();
}

}  // namespace

Clipped clip_to_box(const Domain& domain) {
  SiteSet whole{domain.site_dimensions, domain.sites, std::nullopt, domain.conditions};
  if (!domain.equations.empty()) {
    whole.equation = with_simple_zeros(domain.equations.front());
  }
  for (const Function& coordinate : domain.coordinates) {
    if (coordinate.over(domain.sites.min, domain.sites.max).regularity >= Regularity::broken) {
      whole.required.push_back(coordinate);
    }
  }
  Clipped clipped{whole};
  for (int axis = 0; axis < 3; ++axis) {
    const Function& coordinate = domain.coordinates[axis];
    const bool is_plain = coordinate.tape().instructions().size() == 1 &&
                          axes_of(coordinate.tape()) == axis_bit(axis);
    for (const double side : {-1.0, 1.0}) {
      const double height = side > 0 ? domain.box.max[axis] : domain.box.min[axis];
      const double clear = height + side * 1e-9 * glm::length(domain.box.size());
      SiteSet beyond = whole;
      beyond.conditions.push_back(past(coordinate, clear, -side));
      if (is_plain) {
        (side > 0 ? beyond.bounds.min : beyond.bounds.max)[axis] = clear;
      }
      if (beyond.bounds.size()[axis] >= 0 && has_extent(beyond)) {
        clipped.cut_off = true;
        clipped.set.conditions.push_back(past(coordinate, height, side));
      }
    }
  }
  return clipped;
}

}  // namespace vitrine::exhibits::maths::integration
