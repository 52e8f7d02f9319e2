#include <algorithm>

#include <fmt/core.h>

#include "exhibits/maths/plot/figures/figures.hpp"
#include "exhibits/maths/plot/figures/marking.hpp"
#include "exhibits/maths/plot/figures/volume_element.hpp"
#include "exhibits/maths/plot/sets/chains.hpp"
#include "exhibits/maths/plot/sets/domain_meshes.hpp"
#include "exhibits/maths/plot/sets/smooth_pieces.hpp"
#include "exhibits/maths/sampling.hpp"
#include "exhibits/maths/surface_reading.hpp"

namespace vitrine::exhibits::maths {
namespace {

void add_faces(PlotGeometry& geometry, const std::vector<render::Mesh>& faces, Tint tint) {
  PlotStroke edges{{}, edge_tint(tint), PlotStroke::Weight::edge};
  for (const render::Mesh& face : faces) {
    std::ranges::move(border_chains(face), std::back_inserter(edges.lines));
  }
  geometry.sheets.push_back({joined(faces), tint});
  geometry.strokes.push_back(std::move(edges));
}

/// A region of the plane, or a solid.
class SetFigure : public Figure {
 public:
  SetFigure(ObjectReader& reader, int dimensions)
      : set_{dimensions, {}, split_conditions(reader.inequalities(dimensions))},
        limits_(limits_of(reader.ranges(dimensions == 2 ? "xy" : "xyz"))) {
    ReadObject& read = reader.read();
    read.nature = dimensions == 2 ? Nature::region : Nature::solid;
    read.opacity = 0.5F;
    read.result.planar = dimensions == 2;
  }

  Region reach(const Region& limits) const override {
    return reach_of(set_, narrowed_to(limits_, limits)).value_or(nowhere());
  }

  Support support(const Region& plot_box, JobSystem& /*jobs*/) const override {
    const Region box = narrowed_to(plot_box, limits_);
    return {{{.site_dimensions = set_.dimensions,
              .sites = sites_for(set_, box),
              .coordinates = plain_coordinates(set_.dimensions),
              .conditions = set_.conditions,
              .box = box}}};
  }

  FigureBody body(const FigureStage& stage) const override {
    const int resolution = set_.dimensions == 2 ? stage.resolution : stage.resolution / 2;
    FigureBody body;
    add_faces(body.geometry,
              faces_of(stage.own.domains[0], std::max(resolution, min_resolution), stage.jobs),
              stage.tint);
    return body;
  }

  std::optional<Quantity> quantity(const FigureStage& stage) const override {
    return Quantity{Quantity::Kind::size_and_centroid, set_.dimensions == 2 ? "area" : "volume",
                    set_.dimensions == 2 ? "A" : "V", stage.own.domains};
  }

 private:
  PointSet set_;
  Region limits_;
};

/// The one of a grid of points that is deepest in the solid, and off its axis if it can be.
glm::dvec3 point_inside(const Domain& solid) {
  constexpr int samples = 12;
  const Region box = narrowed_to(solid.box, solid.sites);
  glm::dvec3 best(no_value);
  double deepest = 0;
  for (int k = 1; k + 1 < samples; ++k) {
    for (glm::dvec3 point : grid_of(box, samples, samples)) {
      point.z = sample_of(box.along(2), k, samples);
      double depth = std::hypot(point.x, point.y) * (point.x > 0 && point.y > 0 ? 0.4 : 0.3);
      for (const Function& condition : solid.conditions) {
        const double inside = -condition(point) / glm::length(gradient_of(condition, point));
        depth = std::isnan(inside) ? 0 : std::min(depth, inside);
      }
      if (depth > deepest) {
        deepest = depth;
        best = point;
      }
    }
  }
  return best;
}

/// What faces up covers the shadow, and is pressed onto the plane z = 0 or else the floor.
render::Mesh shadow_of(render::Mesh skin, const Region& box) {
  std::vector<std::uint32_t> upward;
  for (std::size_t i = 0; i < skin.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) { return skin.positions[skin.indices[i + k]]; };
    if (glm::cross(corner(1) - corner(0), corner(2) - corner(0)).z > 0) {
      upward.insert(upward.end(), {skin.indices[i], skin.indices[i + 1], skin.indices[i + 2]});
    }
  }
  const bool is_above = render::bounds_of(skin.positions).min.z > -1e-4 * box.size().z;
  // Just under, so that it does not fight with a face that lies there.
  const double height = (is_above ? std::max(box.min.z, 0.0) : box.min.z) - 2e-3 * box.size().z;
  for (glm::vec3& position : skin.positions) {
    position.z = static_cast<float>(height);
  }
  std::ranges::fill(skin.normals, glm::vec3(0, 0, 1));
  skin.indices = std::move(upward);
  return skin;
}

class SolidFigure final : public SetFigure {
 public:
  explicit SolidFigure(ObjectReader& reader)
      : SetFigure(reader, 3),
        shows_slice_(reader.shows("slice")),
        shows_shadow_(reader.shows("shadow")),
        shows_element_(reader.shows("volume-element")) {
    reader.allow_shown({"slice", "shadow", "volume-element"});
    for (const std::string& text : reader.object().items) {
      for (const std::string& name : reader.parsed({"solid", text}).names()) {
        if (is_polar_name(name) && !reader.parameters().contains(name)) {
          system_ = std::max(system_, name == "r" || name == "θ" ? CoordinateSystem::cylindrical
                                                                 : CoordinateSystem::spherical);
        }
      }
    }
    reader.begin_marks();
    if (!reader.object().point.empty()) {
      point_ = reader.read().result.point = reader.point({"point", reader.object().point});
    }
    if (!reader.object().at.empty()) {
      read_slice(reader);
    }
  }

  FigureBody body(const FigureStage& stage) const override {
    FigureBody body = SetFigure::body(stage);
    if (shows_shadow_) {
      body.geometry.sheets.push_back(
          {shadow_of(body.geometry.sheets[0].mesh, stage.box), {0x70757D, 0.5F}});
    }
    return body;
  }

  FigureMarks marks(const FigureStage& stage) const override {
    const Domain& solid = stage.own.domains[0];
    FigureMarks marks;
    if (shows_slice_) {
      const double middle = narrowed_to(solid.box, solid.sites).centre().z;
      Domain slice = solid;
      slice.equations = {slice_.value_or(lowered_by(coordinate_function(2), middle))};
      add_faces(marks.geometry,
                faces_of(slice, std::max(stage.resolution / 2, min_resolution), stage.jobs),
                {0xE08A2F, 0.85F});
      Estimate area = measure(slice, Effort::quick, stage.jobs).size;
      marks.facts["slice_area"] = area.value;
      marks.readouts.push_back(
          {fmt::format("{},\\quad A = {}", slice_ ? slice_latex_ : "z = " + latex_number(middle),
                       latex_of(area))});
    }
    if (shows_element_) {
      add_volume_element(marks, system_, point_ ? *point_ : point_inside(solid),
                         0.07 * glm::length(narrowed_to(solid.box, solid.sites).size()));
    }
    return marks;
  }

 private:
  /// A height, or an equation such as x = a.
  void read_slice(ObjectReader& reader) {
    const Source source{"at", reader.object().at[0]};
    if (reader.object().at.size() > 1) {
      reader.fail({"at"}, "a slice is at one height or equation; write at = 1 or at = 'x = 1'");
    }
    if (reader.parsed(source).syntax().statements[0].relations.empty()) {
      const double height = reader.number(source);
      slice_ = lowered_by(coordinate_function(2), height);
      slice_latex_ = "z = " + latex_number(height);
      return;
    }
    const Formula equation = reader.formula(source, 3);
    try {
      slice_ = Function(equation, reader.parameters());
    } catch (const FormulaError& error) {
      reader.fail(source, error.what(), error.position());
    }
    reader.sign({*slice_});
    slice_latex_ = equation.latex(reader.parameters());
  }

  bool shows_slice_;
  bool shows_shadow_;
  bool shows_element_;
  CoordinateSystem system_ = CoordinateSystem::cartesian;
  std::optional<glm::dvec3> point_;
  std::optional<Function> slice_;
  std::string slice_latex_;
};

}  // namespace

std::shared_ptr<const Figure> read_region_figure(ObjectReader& reader) {
  return std::make_shared<SetFigure>(reader, 2);
}

std::shared_ptr<const Figure> read_solid_figure(ObjectReader& reader) {
  return std::make_shared<SolidFigure>(reader);
}

}  // namespace vitrine::exhibits::maths
