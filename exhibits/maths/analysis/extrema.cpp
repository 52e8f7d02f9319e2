#include "exhibits/maths/analysis/extrema.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "exhibits/maths/analysis/common_zeros.hpp"
#include "exhibits/maths/surface_reading.hpp"

namespace vitrine::exhibits::maths {
namespace {

using Candidates = std::vector<ExtremumCandidate>;

class CandidateJudge {
 public:
  explicit CandidateJudge(const ExtremumProblem& problem)
      : found_(find_candidates(problem)), gauge_{problem.box} {}

  Extrema verdict() const {
    Extrema result{extreme(-1), extreme(1), each_once(found_.candidates)};
    result.empty = found_.candidates.empty() && found_.witnesses.empty();
    result.constant = result.least && result.greatest && !result.least->isolated &&
                      result.least->points == result.greatest->points;
    return result;
  }

 private:
  double apart(const glm::dvec3& a, const glm::dvec3& b) const {
    return gauge_.share_of(a - b) / found_.extent;
  }

  /// Without rounding error such as 1e-17, and in order.
  Candidates each_once(Candidates all) const {
    std::ranges::stable_sort(all, {}, &ExtremumCandidate::place);
    const glm::dvec3 size = gauge_.box.size();
    Candidates kept;
    for (ExtremumCandidate& next : all) {
      if (std::none_of(kept.rbegin(), kept.rend(), [&](const ExtremumCandidate& old) {
            return apart(old.site, next.site) < 1e-3;
          })) {
        next.site = glm::mix(next.site, glm::dvec3(0),
                             glm::lessThan(glm::abs(next.site), size * (1e-7 * found_.extent)));
        next.value = next.doubt.min <= 0 && next.doubt.max >= 0 ? 0 : next.value;
        kept.push_back(next);
      }
    }
    std::ranges::sort(kept, {}, [&](const ExtremumCandidate& point) {
      return std::tuple(std::round(point.site.x / size.x * 1e5),
                        std::round(point.site.y / size.y * 1e5), point.site.z);
    });
    return kept;
  }

  /// A few points close together are no curve, and nor are many that are far apart.
  bool are_isolated(const Candidates& points) const {
    std::size_t crowded = 0;
    for (const ExtremumCandidate& point : points) {
      const auto is_near = [&](const ExtremumCandidate& other) {
        return &other != &point && apart(point.site, other.site) < 0.03;
      };
      crowded += std::ranges::any_of(points, is_near) ? 1 : 0;
    }
    return crowded < 8 && points.size() < 300;
  }

  std::optional<Extreme> extreme(double sign) const {
    const auto at_least = [&](const ExtremumCandidate& point) {
      return std::min(sign * point.doubt.min, sign * point.doubt.max);
    };
    const auto at_most = [&](const ExtremumCandidate& point) {
      return std::max(sign * point.doubt.min, sign * point.doubt.max);
    };
    if (found_.candidates.empty()) {
      return std::nullopt;
    }
    const double sure = at_least(std::ranges::max(found_.candidates, {}, at_least));
    Candidates best;
    std::ranges::copy_if(found_.candidates, std::back_inserter(best),
                         [&](const ExtremumCandidate& point) { return at_most(point) >= sure; });
    const double bound = at_most(std::ranges::max(best, {}, at_most));
    if (std::ranges::any_of(found_.witnesses, [&](const ExtremumCandidate& point) {
          return at_least(point) > bound;
        })) {
      return std::nullopt;
    }
    best = each_once(std::move(best));
    Extreme result{std::ranges::max(best, {}, at_least).value, {}, are_isolated(best), true};
    for (const ExtremumCandidate& point : best) {
      result.points.push_back(point.site);
      result.only_on_walls = result.only_on_walls && point.place == ExtremumCandidate::Place::wall;
    }
    return result;
  }

  CandidateSearch found_;
  CommonZeros gauge_;
};

void lift_onto_graph(Extrema& extrema) {
  for (ExtremumCandidate& candidate : extrema.candidates) {
    candidate.site.z = candidate.value;
  }
  const auto lift = [](std::optional<Extreme>& extreme) {
    if (extreme) {
      for (glm::dvec3& point : extreme->points) {
        point.z = extreme->value;
      }
    }
  };
  lift(extrema.least);
  lift(extrema.greatest);
}

}  // namespace

Extrema find_extrema(const ExtremumProblem& problem) {
  Extrema result = CandidateJudge(problem).verdict();
  result.cut_off = leaves_box(problem);
  return result;
}

Extrema find_extrema(const Surface& surface, const std::vector<Function>& constraints) {
  ExtremumProblem problem{surface.levelled(), constraints, surface.conditions(), surface.sites()};
  if (surface.form() == SurfaceForm::graph) {
    Extrema result = find_extrema(problem);
    lift_onto_graph(result);
    return result;
  }
  if (surface.form() != SurfaceForm::implicit) {
    return {.empty = true};
  }
  if (surface.levels().empty()) {
    problem.function = coordinate_function(2);
    problem.equations.push_back(surface.equation());
  }
  return find_extrema(problem);
}

}  // namespace vitrine::exhibits::maths
