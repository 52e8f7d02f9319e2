#include "exhibits/maths/analysis/constraint.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "exhibits/maths/analysis/contour.hpp"
#include "exhibits/maths/formula/tape.hpp"
#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// Newton's method, from a point on a chord of the curve and so no farther than `reach` from it.
glm::dvec3 onto_constraint(const Function& constraint, const glm::dvec3& start, double reach) {
  const glm::dvec3 from{start.x, start.y, 0};
  glm::dvec3 site = from;
  for (int round = 0; round < 6; ++round) {
    const Jet jet = constraint.jet(site);
    const glm::dvec3 next =
        site - jet.gradient * (jet.value / glm::dot(jet.gradient, jet.gradient));
    if (!(glm::distance(next, from) <= reach)) {
      break;
    }
    site = next;
  }
  return site;
}

MultiplierFault find_multipliers(LagrangePoint& point, const Surface& surface,
                                 const std::vector<Function>& constraints) {
  const Region& box = surface.sites();
  const glm::dvec3 site = glm::clamp(point.position, box.min, box.max);
  std::vector<glm::dvec3> normals;
  for (const Function& constraint : constraints) {
    const std::optional<glm::dvec3> normal = steady_gradient(constraint, site, box);
    if (!normal || has_zero_gradient(constraint, site, box)) {
      return normal ? MultiplierFault::zero_gradient : MultiplierFault::corner;
    }
    normals.push_back(*normal);
  }
  const std::optional<glm::dvec3> gradient = steady_gradient(surface.levelled(), site, box);
  if (!gradient) {
    return MultiplierFault::corner;
  }
  const bool is_level = has_zero_gradient(surface.levelled(), site, box);
  const glm::dvec3 first = normals.front();
  glm::dvec3 rest = is_level ? glm::dvec3(0) : *gradient;
  double second = no_value;
  if (normals.size() > 1) {
    const glm::dvec3 across =
        normals[1] - first * (glm::dot(first, normals[1]) / glm::dot(first, first));
    if (glm::length(across) < 1e-5 * glm::length(normals[1])) {
      return MultiplierFault::parallel_gradients;
    }
    second = glm::dot(rest, across) / glm::dot(across, across);
    rest -= second * normals[1];
  }
  const double multiplier = glm::dot(rest, first) / glm::dot(first, first);
  if (glm::length(rest - multiplier * first) > 1e-5 * glm::length(*gradient)) {
    return MultiplierFault::corner;
  }
  point.multiplier = multiplier;
  point.second_multiplier = second;
  return MultiplierFault::none;
}

}  // namespace

std::optional<glm::dvec3> steady_gradient(const Function& function, const glm::dvec3& site,
                                          const Region& box) {
  const auto spread = [&](double share) {
    std::array<Interval, 3> slopes;
    function.gradient_tape().evaluate(site - box.size() * share, site + box.size() * share, slopes);
    return slopes[0].high - slopes[0].low + slopes[1].high - slopes[1].low + slopes[2].high -
           slopes[2].low;
  };
  const glm::dvec3 gradient = function.jet(site).gradient;
  const double near = spread(1e-9);
  return is_finite(gradient) && std::isfinite(near) && near <= 0.5 * spread(1e-6)
             ? std::optional(gradient)
             : std::nullopt;
}

ConstrainedExtrema solve_lagrange(const Surface& surface,
                                  const std::vector<Function>& constraints) {
  const bool is_graph = surface.form() == SurfaceForm::graph;
  if (constraints.empty() || constraints.size() > (is_graph ? 1U : 2U) ||
      (!is_graph && surface.levels().empty())) {
    return {.extrema = {.empty = true}};
  }
  ConstrainedExtrema result{.extrema = find_extrema(surface, constraints)};
  Extrema& extrema = result.extrema;
  if (is_graph) {
    result.curve = contour(
        constraints[0], surface.sites(),
        [&](const glm::dvec3& site) { return surface.position(site); }, surface);
  }
  result.constant = extrema.constant;
  if (result.constant) {
    return result;
  }
  const auto drop_if_on_walls = [&](std::optional<Extreme>& extreme) {
    if (extreme && extreme->only_on_walls && extrema.cut_off) {
      extreme.reset();
    }
  };
  drop_if_on_walls(extrema.least);
  drop_if_on_walls(extrema.greatest);
  const auto reaches = [](const ExtremumCandidate& candidate, const std::optional<Extreme>& end) {
    return end &&
           std::abs(candidate.value - end->value) <=
               2 * (candidate.doubt.max - candidate.doubt.min) + 1e-11 * std::abs(end->value);
  };
  for (const ExtremumCandidate& candidate : extrema.candidates) {
    LagrangePoint point{candidate.site, no_value, reaches(candidate, extrema.least),
                        reaches(candidate, extrema.greatest)};
    point.value = candidate.value;
    point.fault = find_multipliers(point, surface, constraints);
    if (candidate.place != ExtremumCandidate::Place::wall &&
        (point.fault != MultiplierFault::corner || point.least || point.greatest)) {
      result.points.push_back(point);
    }
  }
  return result;
}

ConstrainedExtrema find_constrained_extrema(const Surface& graph, const Function& constraint) {
  return graph.form() == SurfaceForm::graph ? solve_lagrange(graph, {constraint})
                                            : ConstrainedExtrema{};
}

std::optional<glm::dvec2> project_onto_constraint(const Function& constraint, const Curves& curve,
                                                  const glm::dvec2& point) {
  std::optional<glm::dvec2> nearest;
  double reach = 0;
  const auto consider = [&](const glm::dvec2& from, const glm::dvec2& to) {
    const glm::dvec2 way = to - from;
    const double share =
        from == to ? 0 : std::clamp(glm::dot(point - from, way) / glm::dot(way, way), 0.0, 1.0);
    const glm::dvec2 foot = from + way * share;
    if (!nearest || glm::distance(foot, point) < glm::distance(*nearest, point)) {
      nearest = foot;
      reach = glm::length(way);
    }
  };
  for (const Polyline& line : curve.lines) {
    for (std::size_t i = 1; i < line.size(); ++i) {
      consider(line[i - 1], line[i]);
    }
  }
  for (const glm::dvec3& isolated : curve.points) {
    consider(isolated, isolated);
  }
  return nearest ? std::optional<glm::dvec2>(onto_constraint(constraint, {*nearest, 0}, reach))
                 : std::nullopt;
}

}  // namespace vitrine::exhibits::maths
