#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <string>

#include "exhibits/base/threaded_jobs.hpp"
#include "exhibits/maths/meshing/surface_mesh.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits::maths {

constexpr double half_turn = 3.141592653589793;

inline Approx close_to(double value, double margin = 1e-9) {
  return Approx(value).margin(margin).epsilon(0);
}

inline Ranges cube_of(double half) {
  const Range range{-half, half};
  return {range, range, range};
}

inline Surface surface_of(std::string_view text, const Ranges& ranges = {}, int resolution = 64,
                          const std::vector<Formula>& domain = {}) {
  return Surface({Formula(text), {}, ranges, domain, resolution});
}

inline SurfaceMesh meshed(const Surface& surface) {
  ThreadedJobs pool({.helpers = 1});
  return mesh_surface(surface, pool);
}

/// Raised runs are written ^{...}, and lowered ones _{...}.
inline std::string flattened(const std::vector<FormulaRun>& runs) {
  std::string text;
  for (const FormulaRun& run : runs) {
    const char* const mark = run.level == FormulaRun::Level::raised ? "^{" : "_{";
    text += run.level == FormulaRun::Level::baseline ? run.text : mark + run.text + "}";
  }
  return text;
}

/// The greatest of `measure(a, b, c)` over the triangles.
template <class Measure>
double worst_triangle(const render::Mesh& mesh, Measure measure) {
  REQUIRE(mesh.triangle_count() > 0);
  double worst = -infinity;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) {
      return glm::dvec3(mesh.positions.at(mesh.indices[i + k]));
    };
    worst = std::max<double>(worst, measure(corner(0), corner(1), corner(2)));
  }
  return worst;
}

template <class Measure>
double worst_vertex(const render::Mesh& mesh, Measure measure) {
  return worst_triangle(
      mesh, [&](auto a, auto b, auto c) { return std::max({measure(a), measure(b), measure(c)}); });
}

/// The area, or with `from_above` that of the shadow on the xy plane.
inline double area_of(const render::Mesh& mesh, bool from_above = false) {
  double area = 0;
  worst_triangle(mesh, [&](auto a, auto b, auto c) {
    const glm::dvec3 twice = glm::cross(b - a, c - a);
    return area += (from_above ? twice.z : glm::length(twice)) / 2;
  });
  return area;
}

/// The ends of the edges that no triangle runs along the other way.
inline std::vector<glm::dvec3> border_of(const render::Mesh& mesh) {
  std::map<std::pair<std::uint32_t, std::uint32_t>, int> balance;
  for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
    const std::uint32_t a = mesh.indices[i];
    const std::uint32_t b = mesh.indices[i % 3 == 2 ? i - 2 : i + 1];
    balance[std::minmax(a, b)] += a < b ? 1 : -1;
  }
  std::vector<glm::dvec3> ends;
  for (const auto& [edge, count] : balance) {
    if (count != 0) {
      ends.insert(ends.end(), {mesh.positions[edge.first], mesh.positions[edge.second]});
    }
  }
  return ends;
}

inline double length_of(const std::vector<Polyline>& lines) {
  double length = 0;
  for (const Polyline& line : lines) {
    for (std::size_t i = 1; i < line.size(); ++i) {
      length += glm::distance(line[i - 1], line[i]);
    }
  }
  return length;
}

}  // namespace vitrine::exhibits::maths
