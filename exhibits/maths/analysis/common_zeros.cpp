#include "exhibits/maths/analysis/common_zeros.hpp"

#include <algorithm>
#include <array>

#include "exhibits/maths/formula/tape.hpp"
#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

glm::dvec3 in_shares(const glm::dvec3& way, const Region& box) {
  const glm::dvec3 size = box.size();
  return glm::abs(way) / glm::dvec3(size.x, size.y, size.z > 0 ? size.z : infinity);
}

bool may_hold_zero(const CommonZeros& zeros, const Region& cell) {
  const glm::dvec3 margin = zeros.box.size() * CommonZeros::slack;
  const auto over = [&](const Function& function) {
    return function.over(cell.min - margin, cell.max + margin);
  };
  return std::ranges::all_of(
             zeros.equations,
             [&](const Function& equation) { return over(equation).contains(0); }) &&
         std::ranges::all_of(zeros.conditions, [&](const Function& condition) {
           const Interval excess = over(condition);
           return excess.regularity != Regularity::undefined && excess.low <= 0;
         });
}

/// By elimination, which unlike a formula for the inverse bears a matrix that is nearly singular.
glm::dvec3 solve_definite(glm::dmat3 rows, glm::dvec3 right) {
  for (int i = 0; i < 3; ++i) {
    for (int j = i + 1; j < 3; ++j) {
      const double factor = rows[j][i] / rows[i][i];
      rows[j] -= factor * rows[i];
      right[j] -= factor * right[i];
    }
  }
  glm::dvec3 result(0);
  for (int i = 2; i >= 0; --i) {
    result[i] = (right[i] - glm::dot(rows[i], result)) / rows[i][i];
  }
  return result;
}

/// The shortest step that best meets the equations. Each is weighed by the slopes of its terms, so
/// that one whose terms cancel, and which is only rounding error, counts for nothing.
glm::dvec3 least_squares_step(const CommonZeros& zeros, const glm::dvec3& site) {
  glm::dmat3 normal(1e-13);
  glm::dvec3 pull(0);
  for (const Function& equation : zeros.equations) {
    const Interval near = zeros.round(equation, site);
    const double steepness = (near.high - near.low) / (2 * CommonZeros::slack);
    if (near.regularity == Regularity::undefined || !std::isfinite(steepness)) {
      return glm::dvec3(no_value);
    }
    if (steepness > 1e-290) {
      std::array<double, 3> slopes{};
      equation.gradient_tape().evaluate(site, slopes);
      const glm::dvec3 row =
          glm::dvec3(slopes[0], slopes[1], slopes[2]) * zeros.box.size() / steepness;
      normal += glm::outerProduct(row, row);
      pull -= row * (equation(site) / steepness);
    }
  }
  return solve_definite(normal, pull) * zeros.box.size();
}

}  // namespace

double CommonZeros::share_of(const glm::dvec3& way) const {
  const glm::dvec3 shares = in_shares(way, box);
  return std::max({shares.x, shares.y, shares.z});
}

Interval CommonZeros::round(const Function& function, const glm::dvec3& site) const {
  return function.over(site - box.size() * slack, site + box.size() * slack);
}

std::vector<Region> CommonZeros::sift(std::vector<Region> cells, std::size_t most,
                                      double finest) const {
  std::erase_if(cells, [&](const Region& cell) { return !may_hold_zero(*this, cell); });
  while (!cells.empty() && cells.size() <= most && share_of(cells[0].size()) > 1.01 * finest) {
    const glm::dvec3 sides = in_shares(cells[0].size(), box);
    const int axis = sides.x >= std::max(sides.y, sides.z) ? 0 : sides.y >= sides.z ? 1 : 2;
    std::vector<Region> halves;
    for (const Region& cell : cells) {
      for (const auto end : {&Region::max, &Region::min}) {
        Region half = cell;
        (half.*end)[axis] = cell.centre()[axis];
        if (may_hold_zero(*this, half)) {
          halves.push_back(half);
        }
      }
    }
    cells = std::move(halves);
  }
  return cells;
}

std::optional<glm::dvec3> CommonZeros::settle(const Region& cell) const {
  // Off the middle, where symmetry often leaves no slope to follow.
  const glm::dvec3 start = glm::mix(cell.min, cell.max, glm::dvec3(0.47, 0.52, 0.49));
  glm::dvec3 site = start;
  glm::dvec3 step(0);
  double last_length = infinity;
  for (int tries = 0, setbacks = 0; tries < 250 && setbacks < 8; ++tries) {
    const glm::dvec3 next = least_squares_step(*this, site);
    if (!is_finite(next)) {
      site -= step *= 0.5;  // back towards where there were values
      ++setbacks;
      continue;
    }
    site += step = next;
    const double length = share_of(step);
    if (share_of(site - start) > 3 * share_of(cell.size())) {
      return std::nullopt;
    }
    if (length < 1e-13) {
      break;
    }
    setbacks += length < 0.99 * last_length ? 0 : 1;
    last_length = length;
  }
  const glm::dvec3 inside = glm::clamp(site, box.min, box.max);
  const auto is_whole = [&](const Function& equation) {
    return round(equation, inside).regularity < Regularity::broken;
  };
  if (share_of(inside - site) > 1e-6 || !may_hold_zero(*this, {inside, inside}) ||
      !std::ranges::all_of(equations, is_whole)) {
    return std::nullopt;
  }
  return inside;
}

}  // namespace vitrine::exhibits::maths
