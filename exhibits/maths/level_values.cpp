#include "exhibits/maths/level_values.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/maths/analysis/ticks.hpp"
#include "exhibits/maths/quadric.hpp"
#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {

LevelValues choose_levels(const Function& function, const Region& box,
                          const std::vector<double>& given) {
  constexpr int samples = 17;
  std::vector<double> values;
  std::vector<glm::dvec3> layer = grid_of(box, samples, samples);
  for (int k = 0; k < samples; ++k) {
    for (glm::dvec3& point : layer) {
      point.z = sample_of(box.along(2), k, samples);
    }
    std::ranges::copy_if(function.values(layer), std::back_inserter(values),
                         [](double value) { return std::abs(value) < 1e30; });
  }
  if (values.empty()) {
    return {{0}, 0};
  }
  std::ranges::sort(values);
  const double low = values[values.size() / 10];
  const double high = values[values.size() * 9 / 10];
  LevelValues chosen{given};
  std::ranges::sort(chosen.levels);
  const double step = given.empty() && high > low ? nice_step(high - low, 4) : 0;
  for (int i = 0; step > 0 && i < 6; ++i) {
    if (const double level = (std::floor(low / step) + 1 + i) * step; level < high) {
      chosen.levels.push_back(level);
    }
  }
  const std::optional<Quadric> quadric = as_quadric(function);
  const bool has_zeros =
      (values.front() < 0 && values.back() > 0) || (quadric && quadric->kind < QuadricKind::plane);
  if (!has_zeros && !chosen.levels.empty()) {
    chosen.chief = chosen.levels[(chosen.levels.size() - 1) / 2];
  } else if (std::ranges::count(chosen.levels, 0.0) == 0) {
    chosen.levels.insert(std::ranges::lower_bound(chosen.levels, 0.0), 0);
  }
  return chosen;
}

}  // namespace vitrine::exhibits::maths
