#include "exhibits/maths/integration/site_set.hpp"

#include "exhibits/maths/formula/tape.hpp"

namespace vitrine::exhibits::maths::integration {

Axes axes_of(const Tape& tape) {
  Axes axes = 0;
  for (const Instruction& step : tape.instructions()) {
    axes |= step.operation == Operation::input ? axis_bit(static_cast<int>(step.a)) : 0;
  }
  return axes;
}

bool SiteSet::holds(const glm::dvec3& site, Budget& budget, double slack) const {
  const auto value = [&](const Function& function) {
    budget.spend(function.tape().instructions().size() + 4);
    return function(site);
  };
  return std::ranges::all_of(conditions, [&](const Function& f) { return value(f) <= slack; }) &&
         std::ranges::none_of(required, [&](const Function& f) { return std::isnan(value(f)); });
}

bool SiteSet::may_meet(const Region& cell, Budget& budget) const {
  const auto may_be_within = [&](const Function& function, double low, double high) {
    budget.spend(Budget::wide_step * function.tape().instructions().size());
    const Interval values = function.over(cell.min, cell.max);
    return values.regularity != Regularity::undefined && values.low <= high && values.high >= low;
  };
  return (!equation || may_be_within(*equation, 0, 0)) &&
         std::ranges::all_of(conditions,
                             [&](const Function& f) { return may_be_within(f, -infinity, 0); }) &&
         std::ranges::all_of(
             required, [&](const Function& f) { return may_be_within(f, -infinity, infinity); });
}

bool SiteSet::may_meet_closely(const Region& cell, Budget& budget, int cuts) const {
  if (!may_meet(cell, budget)) {
    return false;
  }
  return cuts == 0 || std::ranges::any_of(halves_of(cell, bounds, axis_bit(dimensions) - 1),
                                          [&](const Region& half) {
                                            return may_meet_closely(half, budget, cuts - 1);
                                          });
}

std::array<Region, 2> halves_of(const Region& cell, const Region& whole, Axes axes) {
  int widest = 0;
  double greatest = -1;
  for (int axis = 0; axis < 3; ++axis) {
    const double share = cell.size()[axis] / whole.size()[axis];
    if ((axes & axis_bit(axis)) != 0 && share > greatest) {
      widest = axis;
      greatest = share;
    }
  }
  std::array halves{cell, cell};
  halves[0].max[widest] = halves[1].min[widest] =
      cell.min[widest] + cutting_share * cell.size()[widest];
  return halves;
}

}  // namespace vitrine::exhibits::maths::integration
