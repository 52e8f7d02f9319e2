#include "exhibits/maths/analysis/sections.hpp"

#include <algorithm>

#include "exhibits/maths/analysis/contour.hpp"
#include "exhibits/maths/analysis/ticks.hpp"
#include "exhibits/maths/formula/tape_builder.hpp"
#include "exhibits/maths/meshing/tessellation.hpp"
#include "exhibits/maths/meshing/zero_set.hpp"
#include "exhibits/maths/root.hpp"
#include "exhibits/maths/surface_reading.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// A fitted z range may stop just short of a steep rim, such as a hemisphere's.
bool is_about_in_box(const Surface& graph, double level) {
  const Region& box = graph.box();
  return std::abs(level - box.centre().z) <= 0.505 * box.size().z;
}

/// x, y and z on the plane, as functions of the other two coordinates in order.
std::vector<Function> plane_coordinates(int axis, double value) {
  TapeBuilder builder;
  std::vector coordinates{coordinate_function(0), coordinate_function(1)};
  coordinates.emplace(coordinates.begin() + axis, builder.finish({builder.constant(value)}));
  return coordinates;
}

Region plane_sites(const Region& box, int axis) {
  const int u = axis == 0 ? 1 : 0;
  const int v = axis == 2 ? 1 : 2;
  return {{box.min[u], box.min[v], 0}, {box.max[u], box.max[v], 0}};
}

Curves upright_section(const Surface& graph, int axis, double value) {
  Patch patch{plane_coordinates(axis, value), plane_sites(graph.box(), axis), graph.box().size()};
  patch.sites.min.y = patch.sites.max.y = 0;
  patch.coordinates[2] = composed(graph.function(), patch.coordinates);
  ParametricMesh sheet = trace(patch, 257);
  clip_to_domain(sheet, graph.conditions(), ConditionsOf::position);
  clip_to_box(sheet, graph.box());
  return {to_polylines(sheet)};
}

Curves points_of_curve(const Surface& curve, int axis, double value) {
  const Patch patch{curve.coordinates(), curve.sites(), curve.box().size()};
  ParametricMesh sheet = trace(patch, 1025);
  clip_to_domain(sheet, curve.conditions(), ConditionsOf::site);
  clip_to_box(sheet, curve.box());
  Curves found;
  for (std::size_t first = 0; first < sheet.indices.size(); first += 2) {
    std::uint32_t below = sheet.indices[first];
    std::uint32_t above = sheet.indices[first + 1];
    if (sheet.positions[below][axis] > sheet.positions[above][axis]) {
      std::swap(below, above);
    }
    const double start = sheet.positions[below][axis] - value;
    const double end = sheet.positions[above][axis] - value;
    if (start > 0 || end < 0 || start == end) {
      continue;
    }
    const auto at = [&](double t) {
      return patch.position(glm::mix(sheet.sites[below], sheet.sites[above], t));
    };
    const glm::dvec3 point =
        at(end == 0 ? 1 : find_crossing([&](double t) { return at(t)[axis] - value; }, start, end));
    const auto is_same = [&](const glm::dvec3& old) {
      return glm::length((old - point) / patch.scale) < 1e-9;
    };
    if (std::ranges::none_of(found.points, is_same)) {
      found.points.push_back(point);
    }
  }
  return found;
}

}  // namespace

Curves cross_section(const Surface& surface, int axis, double value) {
  if (surface.form() == SurfaceForm::curve) {
    return points_of_curve(surface, axis, value);
  }
  if (surface.form() == SurfaceForm::graph && axis != 2) {
    return upright_section(surface, axis, value);
  }
  if (surface.form() == SurfaceForm::graph) {
    return is_about_in_box(surface, value) ? map_contours(surface, value) : Curves{};
  }
  if (surface.form() == SurfaceForm::parametric) {
    const Patch patch{surface.coordinates(), surface.sites(), surface.box().size()};
    const auto place = [&](const glm::dvec3& site) {
      glm::dvec3 position = surface.position(site);
      position[axis] = value;
      return position;
    };
    return contour(lowered_by(patch.coordinates[axis], value), patch.sites, place, surface, &patch);
  }
  const Patch plane{plane_coordinates(axis, value), plane_sites(surface.box(), axis)};
  return contour(
      composed(surface.function(), plane.coordinates), plane.sites,
      [&](const glm::dvec3& site) { return plane.position(site); }, surface);
}

Curves map_contours(const Surface& graph, double level) {
  Curves curves = contour_on_floor(lowered_by(graph.function(), level), graph);
  const double height = std::clamp(level, graph.box().min.z, graph.box().max.z);
  for (Polyline& line : curves.lines) {
    for (glm::dvec3& point : line) {
      point.z = height;
    }
  }
  for (glm::dvec3& point : curves.points) {
    point.z = height;
  }
  return curves;
}

std::vector<double> round_levels(const Surface& graph) {
  std::vector<double> levels;
  for (const Tick& tick : nice_ticks(graph.box().along(2), 13)) {
    levels.push_back(tick.value);
  }
  if (levels.size() > 1) {
    const double step = levels[1] - levels[0];
    const auto rounded = [&](double level) { return std::round(level / step) * step; };
    levels.insert(levels.begin(), rounded(levels.front() - step));
    levels.push_back(rounded(levels.back() + step));
  }
  std::erase_if(levels, [&](double level) { return !is_about_in_box(graph, level); });
  return levels;
}

}  // namespace vitrine::exhibits::maths
