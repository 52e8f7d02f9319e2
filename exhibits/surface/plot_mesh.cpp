#include "exhibits/surface/plot_mesh.hpp"

#include <algorithm>

namespace vitrine::exhibits {
namespace {

void add_faces(render::Mesh& whole, const render::Mesh& piece) {
  if (whole.indices.empty()) {
    whole = piece;
  } else if (!piece.indices.empty()) {
    whole.uvs.clear();
    render::append(
        whole, {.positions = piece.positions, .normals = piece.normals, .indices = piece.indices});
  }
}

void add_geometry(maths::SurfaceMesh& whole, const maths::PlotGeometry& geometry) {
  for (const maths::PlotSheet& sheet : geometry.sheets) {
    add_faces(whole.mesh, sheet.mesh);
  }
  for (const maths::PlotStroke& stroke : geometry.strokes) {
    // Finer ones only outline the faces.
    if (stroke.weight == maths::PlotStroke::Weight::bold || geometry.sheets.empty()) {
      std::ranges::copy(stroke.lines, std::back_inserter(whole.curves.lines));
    }
  }
  for (const maths::PlotArrow& arrow : geometry.arrows) {
    if (arrow.style == maths::PlotArrow::Style::vector ||
        arrow.style == maths::PlotArrow::Style::field) {
      whole.curves.lines.push_back({arrow.from, arrow.from + arrow.along});
    }
  }
  std::ranges::transform(geometry.dots, std::back_inserter(whole.curves.points),
                         &maths::PlotDot::at);
}

}  // namespace

maths::SurfaceMesh whole_mesh(const maths::PlotResult& plot) {
  maths::SurfaceMesh whole;
  for (const maths::ObjectResult& object : plot.objects) {
    if (object.surface) {
      const auto& [faces, curves] = object.surface->mesh;
      add_faces(whole.mesh, faces);
      std::ranges::copy(curves.lines, std::back_inserter(whole.curves.lines));
      std::ranges::copy(curves.points, std::back_inserter(whole.curves.points));
    }
    if (object.body) {
      add_geometry(whole, *object.body);
    }
  }
  return whole;
}

}  // namespace vitrine::exhibits
