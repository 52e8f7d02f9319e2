#include "exhibits/maths/plot/sets/graph_floor.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/maths/formula/tape_builder.hpp"
#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {

Region fitted_to_values(Region floor, const Function& height, std::vector<Function> conditions,
                        const Region& limits) {
  if (height.over(limits.min, limits.max).regularity < Regularity::broken) {
    return floor;
  }
  // At most 0 wherever it has a value.
  TapeBuilder builder;
  const Slot size = builder.apply(Operation::abs, builder.splice(height.tape()));
  conditions.emplace_back(builder.finish({builder.apply(Operation::negate, size)}));
  const Region own = bounded_reach({2, {}, std::move(conditions)}, limits, floor);
  for (int axis = 0; axis < 2; ++axis) {
    if (own.min[axis] < own.max[axis]) {
      floor.min[axis] = own.min[axis];
      floor.max[axis] = own.max[axis];
    }
  }
  return floor;
}

bool passes_fitted_wall(const Function& height, const Region& box, const Region& limits) {
  constexpr int samples = 513;
  const Region outer = enlarged(box, 1e-7);
  std::vector<glm::dvec3> beyond;
  for (int axis = 0; axis < 2; ++axis) {
    for (int i = 0; i < 2 * samples && std::isinf(limits.min[axis]); ++i) {
      glm::dvec3& site = beyond.emplace_back(0.0);
      site[axis] = i < samples ? outer.min[axis] : outer.max[axis];
      site[1 - axis] = sample_of(box.along(1 - axis), i % samples, samples);
    }
  }
  return std::ranges::any_of(height.values(beyond),
                             [](double value) { return !std::isnan(value); });
}

}  // namespace vitrine::exhibits::maths
