#include "exhibits/maths/analysis/probe.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/maths/analysis/shrinking.hpp"
#include "exhibits/maths/meshing/patch.hpp"
#include "exhibits/maths/meshing/zero_set.hpp"
#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// The direction that all agree on, leaving out the undefined ones.
std::optional<glm::dvec3> common_direction(const std::vector<glm::dvec3>& directions) {
  std::optional<glm::dvec3> common;
  for (const glm::dvec3& direction : directions) {
    const glm::dvec3 unit = glm::normalize(direction);
    if (!is_finite(unit)) {
      continue;
    }
    if (common && glm::distance(unit, *common) > 0.01) {
      return std::nullopt;
    }
    common = common.value_or(unit);
  }
  return common;
}

/// How a graph behaves on a small circle.
struct Surroundings {
  int count = 0;
  double largest_step = 0;
  double steepest = 0;
  double gradient_spread = 0;
  double hessian_spread = 0;
  Jet first;
};

double size_of(const glm::dmat3& matrix) {
  return glm::length(matrix[0]) + glm::length(matrix[1]);
}

Surroundings surroundings_of(const Surface& graph, const glm::dvec3& site, double value,
                             double share) {
  Surroundings round;
  for (const glm::dvec3& near : sites_round(graph, site, share)) {
    const Jet jet = graph.function().jet(near);
    if (!is_finite(jet.gradient)) {
      continue;
    }
    round.first = round.count++ == 0 ? jet : round.first;
    round.largest_step = std::max(round.largest_step, std::abs(jet.value - value));
    round.steepest = std::max(round.steepest, glm::length(jet.gradient));
    round.gradient_spread =
        std::max(round.gradient_spread, glm::distance(jet.gradient, round.first.gradient));
    round.hessian_spread =
        std::max(round.hessian_spread, size_of(jet.hessian - round.first.hessian));
  }
  return round;
}

/// The definition: the graph leaves the plane of its partial derivatives ever more slowly.
bool hugs_plane(const Surface& graph, const glm::dvec3& site, const Probe& at) {
  const glm::dvec3 gradient(at.partials, 0);
  Shrinking misses{};
  for (std::size_t i = 0; i < misses.size(); ++i) {
    for (const glm::dvec3& near : sites_round(graph, site, shrinking_shares[i])) {
      const double miss = graph.function()(near) - at.jet.value - glm::dot(gradient, near - site);
      misses[i] = std::fmax(misses[i], std::abs(miss) / shrinking_shares[i]);
    }
  }
  return is_finite(gradient) && dies_away(misses);
}

/// Where the rules of differentiation may not apply, the limits decide: |x|^3 has a tangent plane.
Tangency tangency_by_limits(const Surface& graph, const glm::dvec3& site, Probe& at) {
  Jet& jet = at.jet;
  const Surroundings far = surroundings_of(graph, site, jet.value, shrinking_shares[0]);
  const Surroundings middle = surroundings_of(graph, site, jet.value, shrinking_shares[1]);
  const Surroundings near = surroundings_of(graph, site, jet.value, shrinking_shares[2]);
  at.partials = partials_by_limits(graph.function(), site, graph.sites().size());
  if (near.count == 0 || near.largest_step > 0.9 * far.largest_step + 1e-12 * std::abs(jet.value)) {
    return Tangency::corner;
  }
  const bool steepens = near.steepest > 1.5 * far.steepest;
  const bool settles =
      !steepens && dies_away({far.gradient_spread, middle.gradient_spread, near.gradient_spread});
  if (!settles && !hugs_plane(graph, site, at)) {
    return steepens ? Tangency::vertical : Tangency::corner;
  }
  for (int axis = 0; axis < 2; ++axis) {
    const double limit =
        std::isnan(at.partials[axis])
            ? limit_of_shrinking({far.first.gradient[axis], middle.first.gradient[axis],
                                  near.first.gradient[axis]})
            : at.partials[axis];
    // The rules are more exact, but know of only one piece of a function that has several.
    if (!(std::abs(jet.gradient[axis] - limit) <= 1e-3 * far.steepest)) {
      jet.gradient[axis] = limit;
    }
  }
  if (near.hessian_spread > 0.5 * far.hessian_spread + 1e-6 * size_of(far.first.hessian)) {
    jet.hessian = glm::dmat3(1) * no_value;
  } else {
    jet.hessian = near.first.hessian;
  }
  return Tangency::plane;
}

bool is_smooth_at(const Surface& surface, const Function& function, const glm::dvec3& site) {
  const glm::dvec3 margin = surface.sites().size() * 1e-9;
  return function.over(site - margin, site + margin).regularity == Regularity::smooth;
}

std::optional<glm::dvec3> implicit_normal(const Surface& surface, const glm::dvec3& site) {
  const Function simple = with_simple_zeros(surface.function());
  std::vector<glm::dvec3> sites = sites_round(surface, site, 1e-7);
  sites.insert(sites.begin(), site);
  const std::optional<glm::dvec3> common = common_direction(simple.gradients(sites));
  return common ? common : limit_of_normals(surface, simple, site);
}

/// A whole line of sites may be one point, as at a sphere's pole or a cone's tip.
std::optional<glm::dvec3> parametric_normal(const Surface& surface, const glm::dvec3& site) {
  const Patch patch{surface.coordinates(), surface.sites(), surface.box().size()};
  std::vector<glm::dvec3> sites;
  const glm::dvec3 position = patch.position(site);
  for (const glm::dvec3& near : sites_round(surface, site, 1e-8)) {
    sites.push_back(near);
    for (int axis = 0; axis < 2; ++axis) {
      glm::dvec3 along = near;
      along[axis] = sample_of(patch.sites.along(axis), 1 + static_cast<int>(sites.size() % 3), 5);
      if (glm::length((patch.position(along) - position) / patch.scale) < 1e-7) {
        sites.push_back(along);
      }
    }
  }
  std::erase_if(sites, [&](const glm::dvec3& near) { return !patch.sites.contains(near); });
  InlineJobs alone;
  return common_direction(patch.normals(sites, alone));
}

std::optional<glm::dvec3> curve_tangent(const Surface& curve, const glm::dvec3& site) {
  std::vector<glm::dvec3> velocities;
  for (const double side : {0.0, -1e-8, 1e-8}) {
    glm::dvec3& velocity = velocities.emplace_back();
    for (int axis = 0; axis < 3; ++axis) {
      velocity[axis] = curve.coordinates()[axis].jet(site + curve.sites().size() * side).gradient.x;
    }
  }
  return common_direction(velocities);
}

}  // namespace

Probe probe(const Surface& surface, const glm::dvec3& site) {
  Probe result{Tangency::undefined, surface.position(site), surface.function().jet(site)};
  if (!is_finite(result.position) || !std::isfinite(result.jet.value) || !surface.in_domain(site)) {
    return result;
  }
  if (surface.form() == SurfaceForm::graph) {
    result.tangency = is_smooth_at(surface, surface.function(), site)
                          ? Tangency::plane
                          : tangency_by_limits(surface, site, result);
    if (result.tangency == Tangency::plane) {
      result.partials = result.jet.gradient;
      result.normal = glm::normalize(glm::dvec3(0, 0, 1) - result.jet.gradient);
    }
    return result;
  }
  const std::optional<glm::dvec3> normal =
      surface.form() == SurfaceForm::implicit     ? implicit_normal(surface, site)
      : surface.form() == SurfaceForm::parametric ? parametric_normal(surface, site)
                                                  : curve_tangent(surface, site);
  result.tangency = normal ? Tangency::plane : Tangency::corner;
  result.normal = normal.value_or(glm::dvec3(0));
  return result;
}

std::optional<glm::dvec3> project_onto_surface(const Surface& surface, const glm::dvec3& point) {
  const Function function = with_simple_zeros(surface.function());
  const Region& box = surface.box();
  const double size = glm::length(box.size());
  glm::dvec3 site = glm::clamp(point, box.min, box.max);
  for (int round = 0; round < 200; ++round) {
    const Jet jet = function.jet(site);
    glm::dvec3 step = jet.value == 0
                          ? glm::dvec3(0)
                          : jet.gradient * (-jet.value / glm::dot(jet.gradient, jet.gradient));
    if (glm::length(step) <= 1e-12 * size) {
      // Newton's steps also shrink beside a pole, where the value is large.
      const bool is_root =
          function.over(site - 1e-9 * size, site + 1e-9 * size).regularity < Regularity::broken ||
          std::abs(jet.value) < 1e-6;
      return is_root && surface.in_domain(site) ? std::optional(site) : std::nullopt;
    }
    if (!is_finite(step)) {
      step = glm::dvec3(0.8, 0.5, 0.3) * (1e-3 * size);  // off a spot with no slope
    }
    step *= std::min(1.0, 0.1 * size / glm::length(step));
    for (int retreat = 0;
         retreat < 30 && !std::isnan(jet.value) && std::isnan(function(site + step)); ++retreat) {
      step *= 0.5;
    }
    site = glm::clamp(site + step, box.min, box.max);
  }
  return std::nullopt;
}

}  // namespace vitrine::exhibits::maths
