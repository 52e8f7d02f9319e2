#include "exhibits/maths/analysis/corners.hpp"

#include <cmath>

#include "exhibits/maths/analysis/shrinking.hpp"
#include "exhibits/maths/formula/tape_builder.hpp"

namespace vitrine::exhibits::maths {

bool is_continuous_along(const Function& function, const glm::dvec3& site, const glm::dvec3& way) {
  const double value = function(site);
  if (std::isnan(value)) {
    return false;
  }
  const glm::dvec3 margin = glm::abs(way) * shrinking_shares.back();
  if (function.over(site - margin, site + margin).regularity < Regularity::broken) {
    return true;
  }
  Shrinking gaps{};
  for (std::size_t i = 0; i < gaps.size(); ++i) {
    const glm::dvec3 step = way * shrinking_shares[i];
    gaps[i] =
        std::fmax(std::abs(function(site - step) - value), std::abs(function(site + step) - value));
  }
  return gaps.back() <= 1e-12 * std::abs(value) || dies_away(gaps);
}

Function partial_derivative(const Function& function, int axis) {
  TapeBuilder builder;
  const Slot value = builder.splice(function.tape());
  return Function(builder.finish({builder.derivative(value, static_cast<Slot>(axis))}));
}

double unbroken_slope(const Function& function, int axis, const glm::dvec3& site,
                      const glm::dvec3& way) {
  const Function slope = partial_derivative(function, axis);
  return is_continuous_along(function, site, way) && is_continuous_along(slope, site, way)
             ? slope(site)
             : no_value;
}

}  // namespace vitrine::exhibits::maths
