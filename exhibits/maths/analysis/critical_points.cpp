#include "exhibits/maths/analysis/critical_points.hpp"

#include <array>

#include "exhibits/maths/analysis/creases.hpp"
#include "exhibits/maths/analysis/stationary.hpp"

namespace vitrine::exhibits::maths {

std::string_view name_of(CriticalType type) {
  constexpr std::array names{"minimum", "maximum", "saddle", "inconclusive"};
  return names[static_cast<std::size_t>(type)];
}

CriticalSet find_critical_points(const Surface& graph) {
  if (graph.form() != SurfaceForm::graph) {
    return {};
  }
  CriticalSet set = find_stationary(graph.function(), graph.sites(),
                                    [&](const glm::dvec3& site) { return graph.in_domain(site); });
  const auto lift = [&](std::vector<Polyline>& lines) {
    for (Polyline& line : lines) {
      for (glm::dvec3& site : line) {
        site = graph.position(site);
      }
    }
  };
  for (CriticalPoint& point : set.points) {
    point.position = graph.position(point.position);
  }
  for (CriticalCurve& curve : set.curves) {
    lift(curve.lines);
  }
  lift(set.flat_regions);
  set.creases = find_creases(graph, set.points);
  return set;
}

}  // namespace vitrine::exhibits::maths
