#include "exhibits/maths/plot/sets/tracing.hpp"

#include <algorithm>
#include <numeric>

#include "exhibits/maths/meshing/surface_mesh.hpp"
#include "exhibits/maths/meshing/tessellation.hpp"
#include "exhibits/maths/plot/sets/bounds.hpp"
#include "exhibits/maths/plot/sets/chains.hpp"
#include "exhibits/maths/plot/sets/domain_meshes.hpp"
#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr int tracing_samples = 64;
/// A curve that runs along the very edge of a domain is in it.
constexpr double condition_slack = 1e-10;

class CurveTracer {
 public:
  explicit CurveTracer(const Domain& curve)
      : curve_(curve), cell_(glm::length(curve.sites.size()) / tracing_samples / 1.5) {}

  /// The first surface, as triangles of sites.
  ParametricMesh host(JobSystem& jobs) const {
    ParametricMesh sheet{3, [](const glm::dvec3& site) { return site; }};
    if (curve_.site_dimensions == 2) {
      const Patch patch{curve_.coordinates, curve_.sites, curve_.box.size()};
      ParametricMesh made = tessellate(patch, tracing_samples, jobs);
      compact(made);
      sheet.sites = std::move(made.sites);
      sheet.indices = std::move(made.indices);
    } else {
      render::Mesh made =
          mesh_surface(Surface(curve_.equations[0], {}, curve_.sites, tracing_samples), jobs).mesh;
      sheet.sites.assign(made.positions.begin(), made.positions.end());
      sheet.indices = std::move(made.indices);
    }
    sheet.positions = sheet.sites;
    return sheet;
  }

  /// Cuts away what is in front of the last surface, and keeps the edge that this makes.
  std::vector<Polyline> cut(ParametricMesh sheet) const {
    const Function& cutter = curve_.equations.back();
    std::vector<double> sizes = cutter.values(sheet.sites);
    std::erase_if(sizes, [](double value) { return !std::isfinite(value); });
    if (sizes.empty()) {
      return {};
    }
    std::ranges::transform(sizes, sizes.begin(), [](double value) { return std::abs(value); });
    const auto middle = sizes.begin() + static_cast<std::ptrdiff_t>(sizes.size() / 2);
    std::ranges::nth_element(sizes, middle);
    const double negligible = 1e-5 * *middle;
    clip_to_domain(sheet, {cutter}, ConditionsOf::site);
    std::vector<Polyline> pieces;
    for (const Polyline& border : border_chains(sheet.sites, sheet.indices)) {
      pieces.emplace_back();
      for (const glm::dvec3& site : border) {
        if (std::abs(cutter(site)) < negligible) {
          pieces.back().push_back(site);
        } else if (!pieces.back().empty()) {
          pieces.emplace_back();
        }
      }
    }
    std::erase_if(pieces, [](const Polyline& piece) { return piece.size() < 2; });
    return pieces;
  }

  /// Onto the curve by Newton's method, or left as it is if that fails.
  glm::dvec3 settled(const glm::dvec3& start) const {
    glm::dvec3 site = start;
    for (int round = 0; round < 40; ++round) {
      const glm::dvec3 a = gradient_of(curve_.equations[0], site);
      glm::dvec3 step = a * (curve_.equations[0](site) / glm::dot(a, a));
      if (curve_.equations.size() == 2) {
        const glm::dvec3 b = gradient_of(curve_.equations[1], site);
        const glm::dvec3 across = b - a * (glm::dot(a, b) / glm::dot(a, a));
        step += across * ((curve_.equations[1](site) - glm::dot(b, step)) / glm::dot(b, across));
      }
      site -= step;
      if (!(glm::distance(site, start) < 3 * cell_)) {
        return start;
      }
      if (glm::length(step) < 1e-11 * cell_) {
        break;
      }
    }
    return site;
  }

  Polyline polished(const Polyline& rough) const {
    // Close neighbours could pass each other on their way to the curve.
    const double spacing = std::min(0.4 * cell_, chain_length(rough) / 12);
    Polyline line{settled(rough.front())};
    const glm::dvec3 end = settled(rough.back());
    for (std::size_t i = 1; i + 1 < rough.size(); ++i) {
      const glm::dvec3 next = settled(rough[i]);
      if (glm::distance(next, line.back()) > spacing && glm::distance(next, end) > spacing) {
        extend(line, next, 0);
      }
    }
    extend(line, end, 0);
    return line;
  }

  double excess(const glm::dvec3& site) const {
    double worst = -1;
    for (const Function& condition : curve_.conditions) {
      const double value = condition(site) - condition_slack;
      worst = value <= worst || std::isnan(worst) ? worst : value;
    }
    return worst;
  }

 private:
  /// With more points where it bends, so that they crowd into a corner.
  void extend(Polyline& line, const glm::dvec3& end, int depth) const {
    const glm::dvec3 halfway = (line.back() + end) / 2.0;
    const double chord = glm::distance(line.back(), end);
    const glm::dvec3 middle = settled(halfway);
    const double sag = glm::distance(middle, halfway);
    if (depth < 24 && chord > 1e-5 * cell_ && sag > 0.012 * chord && sag < chord &&
        line.size() < 20'000) {
      extend(line, middle, depth + 1);
      extend(line, end, depth + 1);
    } else if (chord > 0) {
      line.push_back(end);
    }
  }

  const Domain& curve_;
  double cell_;
};

/// Pieces that meet, as at the seam of a parametric surface, turn as one.
void turn_anticlockwise(Domain& curve) {
  const std::vector<Polyline> lines = lines_of(curve);
  const double touching = 1e-6 * glm::length(curve.box.size());
  std::vector<std::size_t> groups(lines.size());
  std::iota(groups.begin(), groups.end(), 0);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    for (std::size_t j = 0; j < lines.size(); ++j) {
      if (glm::distance(lines[i].back(), lines[j].front()) < touching) {
        std::ranges::replace(groups, std::size_t{groups[j]}, std::size_t{groups[i]});
      }
    }
  }
  for (std::size_t group = 0; group < lines.size(); ++group) {
    std::vector<Polyline> members;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      if (groups[i] == group) {
        members.push_back(lines[i]);
      }
    }
    const bool turns = runs_clockwise(members);
    for (std::size_t i = 0; turns && i < lines.size(); ++i) {
      if (groups[i] == group) {
        std::ranges::reverse(curve.guides[i]);
      }
    }
  }
}

}  // namespace

bool trace_guides(Domain& curve, JobSystem& jobs) {
  const CurveTracer tracer(curve);
  const auto settle = [&](const glm::dvec3& site) { return tracer.settled(site); };
  const auto beyond = [&](const glm::dvec3& site) {
    return beyond_box(values_at(curve.coordinates, site), curve.box);
  };
  bool cut_off = false;
  for (const Polyline& rough : tracer.cut(tracer.host(jobs))) {
    for (const Polyline& part : kept_stretches(
             tracer.polished(rough), [&](const glm::dvec3& site) { return tracer.excess(site); },
             settle)) {
      cut_off = cut_off || std::ranges::any_of(
                               part, [&](const glm::dvec3& site) { return beyond(site) > 1e-8; });
      std::ranges::move(kept_stretches(part, beyond, settle), std::back_inserter(curve.guides));
    }
  }
  turn_anticlockwise(curve);
  return cut_off;
}

}  // namespace vitrine::exhibits::maths
