#include "exhibits/maths/analysis/contour.hpp"

#include <algorithm>
#include <unordered_map>

#include "exhibits/maths/analysis/seams.hpp"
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
  const auto rises = [&](std::uint32_t below, std::uint32_t above) {
    // A 0 that comes of underflow is no zero.
    return values[below] <= 0 && values[above] > 0 &&
           (values[below] < 0 || !leaves_range(function.tape(), triangles.sites[below]));
  };
  std::vector<std::uint32_t> ends;
  for (std::size_t first = 0; first < triangles.indices.size(); first += 3) {
    ends.clear();
    for (std::size_t i = 0; i < 3; ++i) {
      const std::uint32_t a = triangles.indices[first + i];
      const std::uint32_t b = triangles.indices[first + (i + 1) % 3];
      if (rises(a, b)) {
        ends.push_back(crossing(a, b));
      } else if (rises(b, a)) {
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

ParametricMesh triangles_for(const Function& function, const Region& sites, double height) {
  const Patch graph{{coordinate_function(0), coordinate_function(1), function},
                    sites,
                    {sites.size().x, sites.size().y, height}};
  InlineJobs alone;
  ParametricMesh triangles = tessellate(graph, contour_samples, alone);
  triangles.place = nullptr;  // which would outlive the patch
  return triangles;
}

/// Adds the rims at which the function ends at 0, and the ridges along which it just reaches 0.
void add_level_seams(ParametricMesh& segments, const Function& function, const Region& sites,
                     double height) {
  const double tolerance = 1e-10 * height;
  const Interval whole = function.over(sites.min, sites.max);
  const bool keeps_sign = whole.low >= -tolerance || whole.high <= tolerance;
  for (const TapeSeam& seam : seams_of(function.tape(), sites)) {
    const bool is_ridge = seam.kind == TapeSeam::Kind::crease && keeps_sign;
    if (seam.kind != TapeSeam::Kind::rim && !is_ridge) {
      continue;
    }
    const SeamedFunction seamed = on_seam(function, seam);
    const Interval along = seamed.along.over(sites.min, sites.max);
    if (along.low < -tolerance || along.high > tolerance) {
      continue;
    }
    ParametricMesh rim{2, std::identity()};
    slice(triangles_for(seamed.seam, sites, 1), seamed.seam, rim);
    for (glm::dvec3& position : rim.positions) {
      position.z = std::isnan(seamed.along(position)) ? no_value : 0;
    }
    compact(rim);
    add_lines(segments, to_polylines(rim));
  }
}

}  // namespace

Curves contour(const Function& function, const Region& sites, const Placement& place,
               const Surface& surface, const Patch* patch) {
  const Function simple = patch == nullptr ? with_simple_zeros(function) : function;
  const Range spread = fitted_range(simple.values(grid_of(sites, 16, 16)), true);
  const double height = spread.max > spread.min ? spread.max - spread.min : 1;
  InlineJobs alone;
  ParametricMesh segments{2, place};
  slice(patch == nullptr ? triangles_for(simple, sites, height)
                         : tessellate(*patch, contour_samples, alone),
        simple, segments);
  add_level_seams(segments, simple, sites, height);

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

Curves contour_on_floor(const Function& function, const Surface& graph) {
  const glm::dvec3 up(0, 0, 1);
  const Surface floor(coordinate_function(2), graph.conditions(),
                      {graph.sites().min - up, graph.sites().max + up}, graph.resolution());
  return contour(function, graph.sites(), std::identity(), floor);
}

}  // namespace vitrine::exhibits::maths
