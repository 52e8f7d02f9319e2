#include "exhibits/maths/analysis/cusps.hpp"

#include <array>
#include <cmath>

#include "exhibits/maths/analysis/shrinking.hpp"
#include "exhibits/maths/analysis/stationary.hpp"
#include "exhibits/maths/formula/tape.hpp"

namespace vitrine::exhibits::maths {
namespace {

glm::dvec2 rise_over_cell(const Function& function, const glm::dvec3& site,
                          const glm::dvec3& cell) {
  std::array<double, 3> slopes{};
  function.gradient_tape().evaluate(site, slopes);
  return {slopes[0] * cell.x, slopes[1] * cell.y};
}

/// The place near the site, along one axis, at which the slope along that axis is least.
double flattest_along(const Function& function, int axis, glm::dvec3 site, const glm::dvec3& cell) {
  double place = site[axis];
  double reach = 0.6 * cell[axis];
  const auto steepness = [&](double at) {
    site[axis] = at;
    return std::abs(rise_over_cell(function, site, cell)[axis]);
  };
  for (int round = 0; round < 90; ++round) {
    const double third = reach / 3;
    const double before = steepness(place - third);
    const double after = steepness(place + third);
    place += before < after ? -third : after < before ? third : 0;
    reach -= third;
  }
  return std::abs(place) < 1e-12 * cell[axis] ? 0 : place;
}

}  // namespace

std::optional<CriticalPoint> settle_on_cusp_of_slope(const Function& function,
                                                     const glm::dvec3& start,
                                                     const glm::dvec3& cell) {
  glm::dvec3 site = start;
  for (int axis = 0; axis < 2; ++axis) {
    glm::dvec3 next = site;
    next[axis] = flattest_along(function, axis, site, cell);
    if (glm::length(rise_over_cell(function, next, cell)) <
        glm::length(rise_over_cell(function, site, cell))) {
      site = next;
    }
  }
  constexpr Shrinking shares{1e-3, 1e-6, 1e-9};
  Shrinking slopes{};
  for (std::size_t i = 0; i < shares.size(); ++i) {
    for (const glm::dvec3& way :
         {glm::dvec3(0.9, 0.4, 0), glm::dvec3(-0.4, 0.9, 0), glm::dvec3(-0.6, -0.7, 0)}) {
      const glm::dvec3 near = site + way * cell * shares[i];
      slopes[i] = std::fmax(slopes[i], glm::length(rise_over_cell(function, near, cell)));
    }
  }
  // With a finite curvature the slope would fall as fast as the distance; on a crease, not at all.
  const bool is_cusp = slopes[2] > 3e-6 * slopes[0] && dies_away(slopes) &&
                       glm::length(rise_over_cell(function, site, cell)) < 1e-3 * slopes[0];
  if (!is_cusp) {
    return std::nullopt;
  }
  return settle_on_tip(function, site, cell)
      .value_or(CriticalPoint{site, CriticalType::inconclusive, glm::dmat2(1) * no_value});
}

}  // namespace vitrine::exhibits::maths
