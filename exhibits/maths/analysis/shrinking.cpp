#include "exhibits/maths/analysis/shrinking.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/maths/root.hpp"
#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// The normals where the surface crosses the chords between sites all round.
std::vector<glm::dvec3> normals_round(const Function& function,
                                      const std::vector<glm::dvec3>& sites) {
  const std::vector<double> values = function.values(sites);
  std::vector<glm::dvec3> normals;
  for (std::size_t a = 0; a < sites.size(); ++a) {
    for (std::size_t b = 0; b < sites.size() && values[a] < 0; ++b) {
      if (values[b] > 0) {
        const auto at = [&](double share) { return glm::mix(sites[a], sites[b], share); };
        const double share =
            find_crossing([&](double t) { return function(at(t)); }, values[a], values[b]);
        normals.push_back(glm::normalize(function.jet(at(share)).gradient));
      }
    }
  }
  std::erase_if(normals, [](const glm::dvec3& normal) { return !is_finite(normal); });
  return normals;
}

}  // namespace

double limit_of_shrinking(const Shrinking& values) {
  // Aitken's extrapolation.
  const double last = values[2] - values[1];
  const double ratio = last / (values[1] - values[0]);
  const double limit =
      ratio > 0 && ratio < 0.99 ? values[2] + last * ratio / (1 - ratio) : values[2];
  return std::abs(limit) < 1e-3 * std::abs(values[0] - limit) ? 0 : limit;
}

bool dies_away(const Shrinking& sizes) {
  return sizes[2] <= 0.1 * sizes[0] || std::abs(limit_of_shrinking(sizes)) < 0.2 * sizes[2];
}

glm::dvec2 partials_by_limits(const Function& function, const glm::dvec3& site,
                              const glm::dvec3& size) {
  const double value = function(site);
  std::array<Shrinking, 2> means{};
  std::array<Shrinking, 2> gaps{};
  double steepest = 0;
  for (int axis = 0; axis < 2; ++axis) {
    for (std::size_t i = 0; i < shrinking_shares.size(); ++i) {
      const auto quotient = [&](double side) {
        glm::dvec3 near = site;
        near[axis] += side * shrinking_shares[i] * size[axis];
        return (function(near) - value) / (near[axis] - site[axis]);
      };
      const double before = quotient(-1);
      const double after = quotient(1);
      means[axis][i] = (std::fmin(before, after) + std::fmax(before, after)) / 2;
      gaps[axis][i] = std::fmax(before, after) - std::fmin(before, after);
    }
    steepest = std::fmax(steepest, (std::abs(means[axis][0]) + gaps[axis][0]) * size[axis]);
  }
  glm::dvec2 partials(no_value);
  for (int axis = 0; axis < 2; ++axis) {
    const Shrinking& mean = means[axis];
    const double noise = (1e-7 * steepest + 2e-8 * std::abs(value)) / size[axis];
    const bool sides_agree = gaps[axis][2] <= noise || dies_away(gaps[axis]);
    const double change = std::abs(mean[2] - mean[1]);
    if (sides_agree && (change <= noise || change < 0.99 * std::abs(mean[1] - mean[0]))) {
      const double limit = change <= noise ? mean[1] : limit_of_shrinking(mean);
      partials[axis] = std::abs(limit) <= noise + 1e-2 * change ? 0 : limit;
    }
  }
  return partials;
}

std::vector<glm::dvec3> sites_round(const Surface& surface, const glm::dvec3& site, double share) {
  constexpr int count = 14;
  constexpr double golden_angle = 2.399963229728653;
  std::vector<glm::dvec3> sites;
  for (int i = 0; i < count; ++i) {
    const double angle = 0.3 + i * golden_angle;
    const glm::dvec3 way{std::cos(angle), std::sin(angle), 2.0 * i / (count - 1) - 1};
    sites.push_back(site + way * surface.sites().size() * share);
  }
  return sites;
}

std::optional<glm::dvec3> limit_of_normals(const Surface& surface, const Function& function,
                                           const glm::dvec3& site) {
  Shrinking spreads{};
  std::array<Shrinking, 3> means{};
  for (std::size_t i = 0; i < spreads.size(); ++i) {
    const std::vector<glm::dvec3> normals =
        normals_round(function, sites_round(surface, site, shrinking_shares[i]));
    if (normals.size() < 30) {
      return std::nullopt;  // a plane parts the sites more evenly
    }
    for (const glm::dvec3& normal : normals) {
      spreads[i] = std::max(spreads[i], glm::distance(normal, normals[0]));
      for (int axis = 0; axis < 3; ++axis) {
        means[axis][i] += normal[axis] / static_cast<double>(normals.size());
      }
    }
  }
  if (spreads[2] > 1e-6 && !dies_away(spreads)) {
    return std::nullopt;
  }
  glm::dvec3 normal;
  for (int axis = 0; axis < 3; ++axis) {
    const double limit = limit_of_shrinking(means[axis]);
    normal[axis] = std::abs(limit) < 1e-6 + 0.1 * std::min(spreads[2], 1.0) ? 0 : limit;
  }
  return glm::normalize(normal);
}

}  // namespace vitrine::exhibits::maths
