#include "exhibits/maths/sampling.hpp"

#include <algorithm>

namespace vitrine::exhibits::maths {

std::vector<glm::dvec3> grid_of(const Region& region, int columns, int rows) {
  std::vector<glm::dvec3> sites;
  sites.reserve(static_cast<std::size_t>(columns) * rows);
  for (int j = 0; j < rows; ++j) {
    const double second = sample_of(region.along(1), j, rows);
    for (int i = 0; i < columns; ++i) {
      sites.emplace_back(sample_of(region.along(0), i, columns), second, 0);
    }
  }
  return sites;
}

Range fitted_range(std::vector<double> values, bool may_have_poles) {
  std::erase_if(values, [](double value) { return !(std::abs(value) < 1e30); });
  if (values.empty()) {
    return {0, 0};
  }
  const auto [least, greatest] = std::ranges::minmax(values);
  if (!may_have_poles) {
    return {least, greatest};
  }
  const auto quantile = [&](std::size_t percent) {
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(values.size() * percent / 100);
    std::ranges::nth_element(values, place);
    return *place;
  };
  const double low = quantile(15);
  const double high = quantile(85);
  return {std::max(least, low - (high - low)), std::min(greatest, high + (high - low))};
}

}  // namespace vitrine::exhibits::maths
