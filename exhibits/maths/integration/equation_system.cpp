#include "exhibits/maths/integration/equation_system.hpp"

#include <bit>

namespace vitrine::exhibits::maths::integration {
namespace {

Region widened_by(const Region& cell, const glm::dvec3& margin) {
  return {cell.min - margin, cell.max + margin};
}

}  // namespace

std::optional<EquationSystem> EquationSystem::of(TapeBuilder& builder, std::vector<Slot> equations,
                                                 Axes free) {
  std::erase_if(equations, [&](Slot slot) { return builder.constant_at(slot) == 0.0; });
  const Axes unknowns = axes_of(builder.finish(equations)) & free;
  const auto count = static_cast<int>(equations.size());
  if (count == 0 || count > std::popcount(unknowns) ||
      std::ranges::any_of(equations,
                          [&](Slot slot) { return builder.constant_at(slot).has_value(); })) {
    return std::nullopt;
  }
  std::vector<Slot> outputs(12, builder.constant(0));
  std::ranges::copy(equations, outputs.begin());
  int spare_row = count;
  for (int axis = 0; axis < 3; ++axis) {
    if ((unknowns & axis_bit(axis)) == 0) {
      outputs[3 + 3 * spare_row + axis] = builder.constant(1);
      ++spare_row;
      continue;
    }
    for (int row = 0; row < count; ++row) {
      outputs[3 + 3 * row + axis] = builder.derivative(equations[row], axis);
    }
  }
  return EquationSystem(builder.finish(outputs), count, unknowns);
}

glm::dvec3 EquationSystem::of_unknowns(const glm::dvec3& sizes) const {
  return sizes * glm::dvec3(unknowns_ & 1U, unknowns_ >> 1 & 1U, unknowns_ >> 2 & 1U);
}

// Krawczyk's test: where a step of Newton's method can take any point of the cell.
EquationSystem::Verdict EquationSystem::judge(const Region& cell, Budget& budget) const {
  budget.spend((Budget::wide_step + 1) * tape_.instructions().size() + 60);
  std::array<Interval, 12> over;
  tape_.evaluate(cell.min, cell.max, over);
  glm::dmat3 middle(0);
  glm::dmat3 spread(0);
  bool is_continuous = true;
  for (int row = 0; row < 3; ++row) {
    if (row < count_ && (!over[row].contains(0) || over[row].low == over[row].high)) {
      return Verdict::none;
    }
    is_continuous = is_continuous && over[row].regularity < Regularity::broken;
    for (int axis = 0; axis < 3; ++axis) {
      const Interval& slope = over[3 + 3 * row + axis];
      middle[axis][row] = (slope.low + slope.high) / 2;
      spread[axis][row] = (slope.high - slope.low) / 2;
    }
  }
  if (!is_continuous) {
    return Verdict::unknown;
  }
  std::array<double, 3> values{};
  tape_.evaluate(cell.centre(), values);
  const glm::dvec3 residual(values[0], values[1], values[2]);
  const glm::dvec3 radius = of_unknowns(cell.size()) / 2.0;
  const auto absolute = [](const glm::dmat3& matrix) {
    return glm::dmat3(glm::abs(matrix[0]), glm::abs(matrix[1]), glm::abs(matrix[2]));
  };
  if (glm::any(
          glm::greaterThan(glm::abs(residual), (absolute(middle) + spread) * radius * 1.001))) {
    return Verdict::none;
  }
  const glm::dmat3 inverse = glm::inverse(middle);
  const glm::dvec3 step = glm::abs(inverse * residual);
  const glm::dvec3 doubt =
      (absolute(inverse * middle - glm::dmat3(1)) + absolute(inverse) * spread) * radius;
  if (glm::any(glm::greaterThan(step, (radius + doubt) * 1.001))) {
    return Verdict::none;
  }
  return glm::all(glm::lessThanEqual(doubt, 0.9 * radius)) ? Verdict::at_most_one
                                                           : Verdict::unknown;
}

std::optional<Solution> EquationSystem::newton(const Region& cell, const Region& slice,
                                               Budget& budget) const {
  const glm::dvec3 scale = of_unknowns(slice.size());
  const glm::dvec3 units = scale + 1.0 - of_unknowns(glm::dvec3(1));
  const Region near = widened_by(cell, cell.size());
  glm::dvec3 site = cell.centre();
  double last_length = 1;
  for (int round = 0; round < 60; ++round) {
    budget.spend(tape_.instructions().size() + 40);
    std::array<double, 12> at{};
    tape_.evaluate(site, at);
    glm::dmat3 normals(0);
    glm::dvec3 distances(0);
    for (int row = 0; row < 3; ++row) {
      const glm::dvec3 slope =
          glm::dvec3(at[3 + 3 * row], at[4 + 3 * row], at[5 + 3 * row]) * units;
      if (const double length = glm::length(slope); length != 0 || at[row] != 0) {
        normals[row] = slope / length;
        distances[row] = at[row] / length;
      }
    }
    const bool is_regular = std::abs(glm::determinant(normals)) > 1e-7;
    if (!is_regular && glm::length(distances) < 1e-13) {
      return Solution{site, false};
    }
    const glm::dmat3 rows = glm::transpose(normals);
    const glm::dvec3 step =
        is_regular ? glm::inverse(rows) * distances
                   : glm::inverse(normals * rows + glm::dmat3(1e-7)) * (normals * distances);
    const glm::dvec3 next = glm::clamp(site - step * scale, slice.min, slice.max);
    const double length = glm::length(step);
    if (is_regular && length < 1e-11) {
      return Solution{next, length < 1e-3 * last_length};
    }
    if (!std::isfinite(length) || next == site || !near.contains(next)) {
      break;
    }
    site = next;
    last_length = length;
  }
  return std::nullopt;
}

std::vector<Solution> EquationSystem::solve(const Region& slice, const SiteSet& set,
                                            std::size_t most_cells, Budget& budget) const {
  const glm::dvec3 scale = of_unknowns(slice.size());
  std::vector<Solution> solutions;
  const auto keep = [&](const Solution& found) {
    const Region same =
        widened_by({found.site, found.site}, scale * (found.is_simple ? 1e-11 : 1e-7));
    Region around = widened_by({found.site, found.site}, slice.size() - scale + scale * 1e-7);
    around = {glm::max(around.min, slice.min), glm::min(around.max, slice.max)};
    if (std::ranges::none_of(solutions, [&](const Solution& s) { return same.contains(s.site); }) &&
        set.may_meet(around, budget)) {
      solutions.push_back(found);
    }
    budget.spend(solutions.size());
  };
  std::vector<Region> cells{widened_by(slice, scale * 1e-12)};
  for (std::size_t next = 0; next < cells.size() && !budget.is_gone(); ++next) {
    const Region cell = cells[next];
    const Verdict verdict = judge(cell, budget);
    if (verdict == Verdict::none || !set.may_meet(cell, budget)) {
      continue;
    }
    const bool is_speck = glm::all(glm::lessThanEqual(of_unknowns(cell.size()), scale * 1e-9));
    const bool is_last = is_speck || cells.size() >= most_cells;
    if (verdict == Verdict::at_most_one || is_last) {
      const std::optional<Solution> found = newton(cell, slice, budget);
      if (found || is_speck) {
        keep(found.value_or(Solution{cell.centre(), false}));
      }
      if (is_last || (found && cell.contains(found->site))) {
        continue;
      }
    }
    for (const Region& half : halves_of(cell, slice, unknowns_)) {
      cells.push_back(half);
    }
  }
  return solutions;
}

}  // namespace vitrine::exhibits::maths::integration
