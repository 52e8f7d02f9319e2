#include "exhibits/maths/analysis/extremum_problem.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/maths/formula/tape_builder.hpp"
#include "exhibits/maths/meshing/zero_set.hpp"

namespace vitrine::exhibits::maths {

CommonZeros set_of(const ExtremumProblem& problem, const Region& box) {
  CommonZeros set{box, {}, problem.conditions};
  for (const Function& equation : problem.equations) {
    if (const Interval span = equation.over(box.min, box.max);
        span.low != 0 || span.high != 0 || !span.contains(0)) {
      set.equations.push_back(with_simple_zeros(equation));
    }
  }
  if (problem.function.over(box.min, box.max).regularity >= Regularity::broken) {
    TapeBuilder builder;
    const Slot value = builder.splice(problem.function.tape());
    set.conditions.emplace_back(
        builder.finish({builder.apply(Operation::min, value, builder.constant(0))}));
  }
  return set;
}

void mend_double_zeros(CommonZeros& set, const std::vector<Region>& cells) {
  for (Function& equation : set.equations) {
    std::vector<glm::dvec3> singular;
    for (std::size_t i = 0; i < cells.size(); i += 1 + cells.size() / 12) {
      const std::optional<glm::dvec3> site = set.settle(cells[i]);
      if (site && !has_zero_gradient(equation, *site, set.box)) {
        singular.clear();
        break;
      }
      if (site && std::ranges::none_of(singular, [&](const glm::dvec3& old) {
            return set.share_of(old - *site) < 1e-3;
          })) {
        singular.push_back(*site);
      }
    }
    if (singular.size() > 4) {
      TapeBuilder builder;
      const Slot value = builder.splice(equation.tape());
      Slot slope = builder.constant(0);
      for (Slot axis = 0; axis < 3; ++axis) {
        slope = builder.apply(Operation::add, builder.derivative(value, axis),
                              builder.apply(Operation::multiply, slope, builder.constant(0.7193)));
      }
      set.conditions.push_back(equation);
      set.conditions.emplace_back(builder.finish({builder.apply(Operation::negate, value)}));
      equation = Function(builder.finish({slope}));
    }
  }
}

bool leaves_box(const ExtremumProblem& problem) {
  const Region& box = problem.box;
  for (const double reach : {0.01, 30.0}) {
    const Region outer{box.min - box.size() * reach, box.max + box.size() * reach};
    CommonZeros set = set_of(problem, outer);
    for (int side = 0; side < (box.size().z > 0 ? 6 : 4); ++side) {
      const int axis = side / 2;
      const double gap = 1e-3 * reach * box.size()[axis];
      set.box = outer;
      (side % 2 == 0 ? set.box.max : set.box.min)[axis] =
          side % 2 == 0 ? box.min[axis] - gap : box.max[axis] + gap;
      for (const Region& cell : set.sift({set.box}, 32, 1e-3)) {
        if (const auto site = set.settle(cell); site && !std::isnan(problem.function(*site))) {
          return true;
        }
      }
    }
  }
  return false;
}

bool has_zero_gradient(const Function& function, const glm::dvec3& site, const Region& box) {
  double nearby = 0;
  for (const glm::dvec3& way : {glm::dvec3(9, 4, 2), glm::dvec3(-4, 9, -3), glm::dvec3(2, -3, 9)}) {
    nearby = std::fmax(nearby, glm::length(function.jet(site + way * box.size() * 1e-4).gradient));
  }
  return glm::length(function.jet(site).gradient) <= 1e-3 * nearby;
}

}  // namespace vitrine::exhibits::maths
