#include "exhibits/maths/analysis/creases.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/maths/analysis/contour.hpp"
#include "exhibits/maths/analysis/seams.hpp"
#include "exhibits/maths/analysis/shrinking.hpp"
#include "exhibits/maths/meshing/zero_set.hpp"

namespace vitrine::exhibits::maths {
namespace {

glm::bvec2 missing_partials(const Surface& graph, const glm::dvec3& site) {
  const glm::dvec3 size = graph.sites().size();
  for (const glm::dvec3& way : {glm::dvec3(0), glm::dvec3(1, 0, 0), glm::dvec3(-1, 0, 0),
                                glm::dvec3(0, 1, 0), glm::dvec3(0, -1, 0)}) {
    if (std::isnan(graph.function()(site + way * size * shrinking_shares[0]))) {
      return glm::bvec2(false);
    }
  }
  return glm::isnan(partials_by_limits(graph.function(), site, size));
}

/// As LaTeX, if it is of degree two or less.
std::string conic_equation(const Function& function) {
  if (!as_quadric(function)) {
    return "";
  }
  const Jet jet = function.jet(glm::dvec3(0));
  Parameters values{{"a", jet.hessian[0][0] / 2}, {"b", jet.hessian[0][1]},
                    {"c", jet.hessian[1][1] / 2}, {"p", jet.gradient.x},
                    {"q", jet.gradient.y},        {"s", -jet.value}};
  const auto first =
      std::ranges::find_if(values, [](const auto& term) { return term.second != 0; });
  const double leading = first == values.end() ? 1 : first->second;
  for (auto& [name, value] : values) {
    value /= leading;
  }
  return Formula("a x^2 + b x y + c y^2 + p x + q y = s", values).latex(values);
}

/// Keeps the stretches of a line of sites that lack a partial derivative.
void add_failing_stretches(CriticalCrease& crease, const Surface& graph, const Polyline& line) {
  glm::bvec2 before(false);
  bool is_open = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const glm::bvec2 here = missing_partials(graph, line[i]);
    const glm::bvec2 missing = here && before;
    if (glm::any(missing) && !is_open) {
      crease.where.lines.push_back({graph.position(line[i - 1])});
    }
    is_open = glm::any(missing);
    if (is_open) {
      crease.where.lines.back().push_back(graph.position(line[i]));
      crease.missing = crease.missing || missing;
    }
    before = here;
  }
}

}  // namespace

std::vector<CriticalCrease> find_creases(const Surface& graph,
                                         const std::vector<CriticalPoint>& known) {
  std::vector<CriticalCrease> creases;
  std::vector<glm::dvec3> named(known.size());
  std::ranges::transform(known, named.begin(), &CriticalPoint::position);
  for (const TapeSeam& seam : seams_of(graph.function().tape(), graph.sites())) {
    if (seam.kind == TapeSeam::Kind::near_break) {
      continue;
    }
    const Function zero = with_simple_zeros(on_seam(graph.function(), seam).seam);
    const Curves sites = contour_on_floor(zero, graph);
    CriticalCrease crease{.equation = conic_equation(zero)};
    for (const Polyline& line : sites.lines) {
      add_failing_stretches(crease, graph, line);
    }
    const bool is_new =
        crease.equation.empty() ||
        std::ranges::count(creases, crease.equation, &CriticalCrease::equation) == 0;
    if (is_new && !crease.where.lines.empty()) {
      creases.push_back(std::move(crease));
    }
    for (const glm::dvec3& site : sites.points) {
      const glm::bvec2 missing = missing_partials(graph, site);
      if (glm::any(missing) && std::ranges::none_of(named, [&](const glm::dvec3& old) {
            return glm::length(glm::dvec2(old - site) / glm::dvec2(graph.sites().size())) < 1e-4;
          })) {
        named.push_back(site);
        creases.push_back({{{}, {graph.position(site)}}, missing});
      }
    }
  }
  return creases;
}

}  // namespace vitrine::exhibits::maths
