#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "exhibits/maths/analysis/stationary.hpp"

// Lengths here are in cells, so that ranges of very different sizes are treated alike.

namespace vitrine::exhibits::maths {
namespace {

struct Curvatures {
  glm::dvec2 values;
  glm::dmat2 directions;
};

glm::dvec2 slope_in_cells(const Jet& jet, const glm::dvec3& cell) {
  return jet.gradient * cell;
}

glm::dmat2 hessian_in_cells(const Jet& jet, const glm::dvec3& cell) {
  return glm::matrixCompMult(glm::dmat2(jet.hessian),
                             glm::outerProduct(glm::dvec2(cell), glm::dvec2(cell)));
}

Curvatures curvatures_of(const glm::dmat2& hessian) {
  const double angle =
      hessian[0][1] == 0 ? 0 : std::atan(2 * hessian[0][1] / (hessian[0][0] - hessian[1][1])) / 2;
  const glm::dvec2 first{std::cos(angle), std::sin(angle)};
  const glm::dvec2 second{-first.y, first.x};
  return {{glm::dot(first, hessian * first), glm::dot(second, hessian * second)}, {first, second}};
}

/// It does not move along a direction whose curvature is less than `cutoff` times the other's.
glm::dvec2 newton_step(const Jet& jet, const glm::dvec3& cell, double cutoff) {
  const auto [values, directions] = curvatures_of(hessian_in_cells(jet, cell));
  glm::dvec2 step(0);
  for (int i = 0; i < 2; ++i) {
    if (std::abs(values[i]) > cutoff * std::abs(values[1 - i])) {
      step -= directions[i] * (glm::dot(directions[i], slope_in_cells(jet, cell)) / values[i]);
    }
  }
  return step;
}

/// A curvature counts as zero if it is tiny beside the same curvature one cell away.
CriticalType type_at(const Function& function, const glm::dvec3& site, const glm::dvec3& cell) {
  const auto [values, directions] = curvatures_of(hessian_in_cells(function.jet(site), cell));
  for (int i = 0; i < 2; ++i) {
    const glm::dvec2 way = directions[i];
    double floor = 1e-12 * std::abs(values[1 - i]);
    for (const glm::dvec2& side : {way, -way, directions[1 - i], -directions[1 - i]}) {
      const Jet beside = function.jet(site + glm::dvec3(side, 0) * cell);
      floor =
          std::fmax(floor, 1e-4 * std::abs(glm::dot(way, hessian_in_cells(beside, cell) * way)));
    }
    if (!(std::abs(values[i]) > floor)) {
      return CriticalType::inconclusive;
    }
  }
  if ((values.x > 0) != (values.y > 0)) {
    return CriticalType::saddle;
  }
  return values.x > 0 ? CriticalType::minimum : CriticalType::maximum;
}

bool has_strayed(const glm::dvec3& site, const glm::dvec3& start, const glm::dvec3& cell,
                 double cells) {
  return !Region{start - cell * cells, start + cell * cells}.contains(site);
}

glm::dvec3 without_dust(const glm::dvec3& site, const glm::dvec3& cell) {
  return glm::mix(site, glm::dvec3(0), glm::lessThan(glm::abs(site), cell * 1e-5));
}

/// The least of `height` on a circle, even if it lies in a sharp valley.
template <class Height>
double lowest_round(Height height, const glm::dvec3& centre, const glm::dvec3& radius) {
  double lowest = infinity;
  double best = 0;
  double step = std::numbers::pi / 16;
  for (int round = 0, reach = 16; round < 30; ++round, reach = 1, step /= 2) {
    const double from = best;
    for (int i = -reach; i <= reach; ++i) {
      const double angle = from + i * step;
      const double value =
          height(centre + radius * glm::dvec3(std::cos(angle), std::sin(angle), 0));
      if (value < lowest) {
        lowest = value;
        best = angle;
      }
    }
  }
  return lowest;
}

/// Round a critical point the slope grows every way. In the tail of e^(-1/x^2) it only fades, until
/// it underflows.
bool is_steeper_all_round(const Function& function, const glm::dvec3& site, const glm::dvec3& cell,
                          double slope) {
  for (int i = 0; i < 8; ++i) {
    const double angle = 0.3 + i * std::numbers::pi / 4;
    const glm::dvec3 near = site + glm::dvec3(std::cos(angle), std::sin(angle), 0) * cell;
    if (glm::length(slope_in_cells(function.jet(near), cell)) <= slope) {
      return false;
    }
  }
  return true;
}

std::optional<CriticalPoint> settle_by_newton(const Function& function, const glm::dvec3& start,
                                              const glm::dvec3& cell, double cutoff) {
  glm::dvec3 site = start;
  glm::dvec3 best = start;
  double least_slope = infinity;
  for (int round = 0; round < 120 && !has_strayed(site, start, cell, 3); ++round) {
    const Jet jet = function.jet(site);
    if (const double slope = glm::length(slope_in_cells(jet, cell)); slope <= least_slope) {
      least_slope = slope;
      best = site;
    }
    const glm::dvec2 step = newton_step(jet, cell, cutoff);
    if (glm::length(step) < 1e-13) {
      break;
    }
    site += glm::dvec3(step, 0) * cell;
  }
  // The slope is judged beside its neighbours', or every flat tail would pass.
  double slope_nearby = 0;
  double slope_beside = 0;  // large on a crease, where the rules give a slope of 0
  for (const glm::dvec3& way :
       {glm::dvec3(0.9, 0.4, 0), glm::dvec3(-0.4, 0.9, 0), glm::dvec3(-0.6, -0.7, 0)}) {
    slope_nearby =
        std::fmax(slope_nearby, glm::length(slope_in_cells(function.jet(best + way * cell), cell)));
    slope_beside = std::fmax(
        slope_beside, glm::length(slope_in_cells(function.jet(best + way * cell * 1e-6), cell)));
  }
  best = without_dust(best, cell);
  const glm::dmat2 hessian(function.jet(best).hessian);
  if (!(least_slope < 1e-7 * slope_nearby) || slope_beside > 0.1 * slope_nearby ||
      has_strayed(best, start, cell, 1) ||
      function.over(best - cell * 0.1, best + cell * 0.1).regularity >= Regularity::broken ||
      std::isnan(glm::determinant(hessian))) {
    return std::nullopt;
  }
  // Such a tail may be narrower than a cell, round a hole.
  const bool fades = slope_beside < 1e-20 * slope_nearby &&
                     function.over(best - cell, best + cell).regularity >= Regularity::broken;
  if (fades || !is_steeper_all_round(function, best, cell, least_slope)) {
    return std::nullopt;
  }
  return CriticalPoint{best, type_at(function, best, cell), hessian};
}

}  // namespace

std::optional<CriticalPoint> settle_on_stationary(const Function& function, const glm::dvec3& start,
                                                  const glm::dvec3& cell) {
  // Full steps can slide far along a critical curve; the second try goes straight across to it.
  const std::optional<CriticalPoint> point = settle_by_newton(function, start, cell, 1e-14);
  return point ? point : settle_by_newton(function, start, cell, 0.5);
}

std::optional<CriticalPoint> settle_on_tip(const Function& function, const glm::dvec3& start,
                                           const glm::dvec3& cell) {
  for (const double sign : {1, -1}) {
    const auto height = [&](const glm::dvec3& site) { return sign * function(site); };
    glm::dvec3 site = start;
    double lowest = height(site);
    for (double step = 0.5; step > 1e-12 && !has_strayed(site, start, cell, 1);) {
      const glm::dvec3 from = site;
      for (int neighbour = 0; neighbour < 25; ++neighbour) {
        const int row = neighbour / 5;
        const glm::dvec3 next =
            from + glm::dvec3(neighbour % 5 - 2, row - 2, 0) * cell * (step / 2);
        if (const double value = height(next); value < lowest) {
          lowest = value;
          site = next;
        }
      }
      step *= has_strayed(site, from, cell, 0.75 * step) ? 0.8 : 0.4;
    }
    const glm::dvec3 radius = cell * 1e-2;
    const double rise = lowest_round(height, site, radius) - lowest;
    const double steepest =
        -lowest_round([&](const glm::dvec3& at) { return -height(at); }, site, radius) - lowest;
    const glm::dvec3 margin = cell * 1e-6;
    if (rise > 1e-4 * steepest && steepest > 0 && !has_strayed(site, start, cell, 1) &&
        function.over(site - margin, site + margin).regularity == Regularity::creased) {
      return CriticalPoint{without_dust(site, cell),
                           sign > 0 ? CriticalType::minimum : CriticalType::maximum,
                           glm::dmat2(1) * no_value, false};
    }
  }
  return std::nullopt;
}

}  // namespace vitrine::exhibits::maths
