#include "exhibits/maths/plot/finishing.hpp"

#include <algorithm>

namespace vitrine::exhibits::maths {
namespace {

/// Whoever shows it works in single precision.
bool is_drawable(const glm::dvec3& point) {
  return glm::length(point) < 1e30;
}

double towards_viewer(const glm::dvec3& point) {
  return 0.5 * point.x + point.y + 0.7 * point.z;
}

glm::dvec3 anchor_on_mesh(const render::Mesh& mesh, ObjectKind kind) {
  const glm::vec3 centre = render::bounds_of(mesh.positions).centre();
  if (kind == ObjectKind::polygon) {
    glm::dvec3 sum(0);
    for (const glm::vec3& corner : mesh.positions) {
      sum += glm::dvec3(corner);
    }
    return sum / static_cast<double>(mesh.positions.size());
  }
  const glm::vec3 nearest = *std::ranges::max_element(mesh.positions, {}, towards_viewer);
  const glm::vec3 wanted = glm::mix(centre, nearest, kind == ObjectKind::region ? 0.0F : 0.75F);
  return *std::ranges::min_element(
      mesh.positions, {}, [&](const glm::vec3& vertex) { return glm::distance(vertex, wanted); });
}

glm::dvec3 anchor_on_line(const Polyline& line) {
  return line.size() == 2 ? (line[0] + line[1]) / 2.0
                          : *std::ranges::max_element(line, {}, towards_viewer);
}

}  // namespace

void drop_undrawable(PlotGeometry& geometry) {
  std::erase_if(geometry.sheets, [](const PlotSheet& sheet) { return sheet.mesh.indices.empty(); });
  for (PlotStroke& stroke : geometry.strokes) {
    for (Polyline& line : stroke.lines) {
      line.erase(std::unique(line.begin(), line.end()), line.end());
    }
    std::erase_if(stroke.lines, [](const Polyline& line) {
      return line.size() < 2 || !std::ranges::all_of(line, is_drawable);
    });
  }
  std::erase_if(geometry.strokes, [](const PlotStroke& stroke) { return stroke.lines.empty(); });
  std::erase_if(geometry.arrows, [](const PlotArrow& arrow) {
    return !is_drawable(arrow.from) || !is_drawable(arrow.along) || arrow.along == glm::dvec3(0);
  });
  std::erase_if(geometry.dots, [](const PlotDot& dot) { return !is_drawable(dot.at); });
  std::erase_if(geometry.labels, [](const PlotLabel& label) { return !is_drawable(label.at); });
}

std::optional<glm::dvec3> label_anchor(const FigureBody& body, ObjectKind kind) {
  const PlotGeometry& geometry = body.geometry;
  if (body.surface) {
    const auto& [mesh, curves] = body.surface->mesh;
    if (!mesh.indices.empty()) {
      return anchor_on_mesh(mesh, kind);
    }
    if (!curves.lines.empty() || !curves.points.empty()) {
      return curves.lines.empty() ? curves.points[0] : anchor_on_line(curves.lines[0]);
    }
  }
  if (!geometry.dots.empty()) {
    return geometry.dots[0].at;
  }
  if (!geometry.sheets.empty()) {
    return anchor_on_mesh(geometry.sheets[0].mesh, kind);
  }
  if (!geometry.arrows.empty()) {
    const PlotArrow& arrow = *std::ranges::max_element(
        geometry.arrows, {}, [](const PlotArrow& each) { return towards_viewer(each.from); });
    return arrow.from + arrow.along * (arrow.style == PlotArrow::Style::vector ? 0.6 : 0);
  }
  if (!geometry.strokes.empty()) {
    return anchor_on_line(geometry.strokes[0].lines[0]);
  }
  return std::nullopt;
}

}  // namespace vitrine::exhibits::maths
