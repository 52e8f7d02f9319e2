#include "exhibits/maths/analysis/contour.hpp"

#include <algorithm>
#include <unordered_map>

#include "exhibits/maths/analysis/stationary.hpp"
#include "exhibits/maths/meshing/tessellation.hpp"
#include "exhibits/maths/meshing/zero_set.hpp"
#include "exhibits/maths/root.hpp"
#include "exhibits/maths/sampling.hpp"
#include "exhibits/maths/surface_reading.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr int contour_samples = 97;

/// Adds a segment for each triangle in which the function changes sign.
void slice(const ParametricMesh& triangles, const Function& function, ParametricMesh& segments) {
  const std::vector<double> values = function.values(triangles.sites);
  std::unordered_map<std::uint64_t, std::uint32_t> crossings;
  const auto crossing = [&](std::uint32_t below, std::uint32_t above) {
    const std::uint32_t other = values[below] == 0 ? below : above;
    const auto [place, is_new] = crossings.try_emplace(std::uint64_t{below} << 32 | other);
    if (is_new) {
      const glm::dvec3 from = triangles.sites[below];
      const glm::dvec3 way = triangles.sites[above] - from;
      place->second = segments.add_vertex(
          from + way * find_crossing([&](double t) { return function(from + way * t); },
                                     values[below], values[above]));
    }
    return place->second;
  };
  std::vector<std::uint32_t> ends;
  for (std::size_t first = 0; first < triangles.indices.size(); first += 3) {
    ends.clear();
    for (std::size_t i = 0; i < 3; ++i) {
      const std::uint32_t a = triangles.indices[first + i];
      const std::uint32_t b = triangles.indices[first + (i + 1) % 3];
      if (values[a] <= 0 && values[b] > 0) {
        ends.push_back(crossing(a, b));
      } else if (values[b] <= 0 && values[a] > 0) {
        ends.push_back(crossing(b, a));
      }
    }
    if (ends.size() == 2 && ends[0] != ends[1]) {
      segments.indices.insert(segments.indices.end(), ends.begin(), ends.end());
    }
  }
}

/// Sampling turns a crossing into two near misses. Replaces what is close to the site by spokes,
/// and returns whether there were any.
bool join_at(ParametricMesh& segments, const glm::dvec3& site, const glm::dvec3& cell) {
  const auto is_close = [&](std::uint32_t vertex) {
    return glm::length(glm::dvec2(segments.sites[vertex] - site) / glm::dvec2(cell)) < 1.5;
  };
  const std::uint32_t hub = segments.add_vertex(site);
  std::vector<std::uint32_t> kept;
  bool has_spokes = false;
  for (std::size_t first = 0; first < segments.indices.size(); first += 2) {
    const std::uint32_t a = segments.indices[first];
    const std::uint32_t b = segments.indices[first + 1];
    if (!is_close(a) || !is_close(b)) {
      kept.insert(kept.end(), {is_close(a) ? hub : a, is_close(b) ? hub : b});
      has_spokes = has_spokes || is_close(a) || is_close(b);
    }
  }
  segments.indices = std::move(kept);
  return has_spokes;
}

/// Adds curves along which the function touches 0 without changing sign.
void add_lines(ParametricMesh& segments, const std::vector<Polyline>& lines) {
  for (const Polyline& line : lines) {
    std::uint32_t previous = segments.add_vertex(line.front());
    for (std::size_t i = 1; i < line.size(); ++i) {
      segments.indices.push_back(previous);
      previous = segments.add_vertex(line[i]);
      segments.indices.push_back(previous);
    }
  }
}

}  // namespace

Curves contour(const Function& function, const Region& sites, const Placement& place,
               const Surface& surface, const Patch* patch) {
  const Function simple = patch == nullptr ? with_simple_zeros(function) : function;
  const Range spread = fitted_range(simple.values(grid_of(sites, 16, 16)), true);
  const double height = spread.max > spread.min ? spread.max - spread.min : 1;
  const Patch graph{{coordinate_function(0), coordinate_function(1), simple},
                    sites,
                    {sites.size().x, sites.size().y, height}};
  InlineJobs alone;
  ParametricMesh segments{2, place};
  slice(tessellate(patch == nullptr ? graph : *patch, contour_samples, alone), simple, segments);

  const bool is_implicit = surface.form() == SurfaceForm::implicit;
  const CriticalSet singular = find_stationary(
      simple, sites,
      [&](const glm::dvec3& site) { return std::abs(simple(site)) <= 1e-10 * height; }, 0);
  Curves curves;
  for (const CriticalPoint& point : singular.points) {
    const glm::dvec3 position = place(point.position);
    if (!join_at(segments, point.position, sites.size() / (contour_samples - 1.0)) &&
        surface.box().contains(position) &&
        surface.in_domain(is_implicit ? position : point.position)) {
      curves.points.push_back(position);
    }
  }
  for (const CriticalCurve& curve : singular.curves) {
    add_lines(segments, curve.lines);
  }
  clip_to_domain(segments, surface.conditions(),
                 is_implicit ? ConditionsOf::position : ConditionsOf::site);
  clip_to_box(segments, surface.box());
  curves.lines = to_polylines(segments);
  return curves;
}

}  // namespace vitrine::exhibits::maths
