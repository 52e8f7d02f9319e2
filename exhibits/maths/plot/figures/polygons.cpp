#include <algorithm>

#include "exhibits/maths/plot/figures/figures.hpp"
#include "exhibits/maths/plot/figures/marking.hpp"
#include "exhibits/maths/plot/sets/chains.hpp"
#include "exhibits/maths/plot/sets/domain_meshes.hpp"
#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

Polyline read_corners(ObjectReader& reader, std::size_t fewest, std::string_view example) {
  Polyline corners;
  ObjectResult& result = reader.read().result;
  result.planar = true;
  for (const Source& source : reader.items(fewest, max_object_items, example)) {
    const ObjectReader::Expression corner = reader.expression(source, 0, Reading::Wanted::vector);
    corners.push_back(values_at(corner.functions, glm::dvec3(0)));
    result.planar = result.planar && corner.term.parts == 2;
    result.caption += corner.term.kind == Term::Kind::object
                          ? latex_name(corner.term.name)
                          : "\\," + point_latex(corners.back(), corner.term.parts);
  }
  return corners;
}

/// `start + u first + u v second`, for u and v from 0 to 1: a segment, or a triangle.
Domain flat_domain(int dimensions, const glm::dvec3& start, const glm::dvec3& first,
                   const glm::dvec3& second, const Region& box) {
  using enum Operation;
  Domain domain{
      .site_dimensions = dimensions, .sites = {{0, 0, 0}, {1, dimensions - 1, 0}}, .box = box};
  TapeBuilder builder;
  for (int axis = 0; axis < 3; ++axis) {
    const Slot across = builder.apply(multiply, builder.input(1), builder.constant(second[axis]));
    const Slot way = builder.apply(add, builder.constant(first[axis]), across);
    domain.coordinates.emplace_back(builder.finish({builder.apply(
        add, builder.constant(start[axis]), builder.apply(multiply, builder.input(0), way))}));
  }
  return domain;
}

/// Two points, or a path through more.
class SegmentFigure final : public Figure {
 public:
  explicit SegmentFigure(ObjectReader& reader)
      : corners_(read_corners(reader, 2, R"(["P", "Q"])")) {
    reader.read().nature = Nature::curve;
  }

  Region reach(const Region& /*limits*/) const override { return box_round(corners_); }

  Support support(const Region& box, JobSystem& /*jobs*/) const override {
    Support support;
    for (std::size_t i = 1; i < corners_.size(); ++i) {
      support.domains.push_back(
          flat_domain(1, corners_[i - 1], corners_[i] - corners_[i - 1], glm::dvec3(0), box));
    }
    return support;
  }

  FigureBody body(const FigureStage& stage) const override {
    return {{.strokes = {{{corners_}, stage.tint}}}};
  }

  FigureMarks marks(const FigureStage& /*stage*/) const override {
    const double length = chain_length(corners_);
    return {{},
            {std::isnan(length) ? Readout{"L", Readout::Remark::undefined}
                                : Readout{"L = " + value_latex(length)}},
            {{"length", length}}};
  }

 private:
  Polyline corners_;
};

/// A fan of triangles, which faces up.
class PolygonFigure final : public Figure {
 public:
  explicit PolygonFigure(ObjectReader& reader)
      : corners_(read_corners(reader, 3, R"(["P", "Q", "R"])")) {
    reader.read().nature = Nature::surface;
    reader.read().opacity = 0.4F;
    if (runs_clockwise({corners_})) {
      std::ranges::reverse(corners_);
    }
    for (std::size_t tries = 0; tries < corners_.size() && folds_over(); ++tries) {
      std::ranges::rotate(corners_, corners_.begin() + 1);
    }
    if (folds_over()) {
      reader.fault({"polygon"},
                   "no corner of this polygon sees all of it; list the corners in order round it, "
                   "or split it in two");
      is_sound_ = false;
    }
  }

  Region reach(const Region& /*limits*/) const override { return box_round(corners_); }

  Support support(const Region& box, JobSystem& /*jobs*/) const override {
    Support support;
    for (std::size_t i = 2; i < corners_.size(); ++i) {
      support.domains.push_back(flat_domain(2, is_sound_ ? corners_[0] : glm::dvec3(no_value),
                                            corners_[i - 1] - corners_[0],
                                            corners_[i] - corners_[i - 1], box));
    }
    return support;
  }

  FigureBody body(const FigureStage& stage) const override {
    render::Mesh mesh;
    for (std::size_t i = 2; i < corners_.size() && is_sound_; ++i) {
      const glm::dvec3 normal = glm::normalize(twice_area(i));
      for (std::size_t k = 0; k < 3 && is_finite(normal); ++k) {
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.positions.size()));
        mesh.positions.emplace_back(corners_[k == 0 ? 0 : i + k - 2]);
        mesh.normals.emplace_back(normal);
      }
    }
    Polyline outline = corners_;
    outline.push_back(corners_[0]);
    return {{{{std::move(mesh), stage.tint}},
             {{{outline}, edge_tint(stage.tint), PlotStroke::Weight::edge}}}};
  }

  FigureMarks marks(const FigureStage& /*stage*/) const override {
    double area = is_sound_ ? 0 : no_value;
    for (std::size_t i = 2; i < corners_.size(); ++i) {
      area += glm::length(twice_area(i)) / 2;
    }
    return {{},
            {std::isnan(area) ? Readout{"A", Readout::Remark::undefined}
                              : Readout{"A = " + value_latex(area)}},
            {{"area", area}}};
  }

 private:
  glm::dvec3 twice_area(std::size_t last) const {
    return glm::cross(corners_[last - 1] - corners_[0], corners_[last] - corners_[0]);
  }

  bool folds_over() const {
    for (std::size_t i = 2; i < corners_.size(); ++i) {
      for (std::size_t j = 2; j < i; ++j) {
        const double sizes = glm::length(twice_area(i)) + glm::length(twice_area(j));
        if (glm::dot(twice_area(i), twice_area(j)) < -1e-12 * sizes * sizes) {
          return true;
        }
      }
    }
    return false;
  }

  Polyline corners_;
  bool is_sound_ = true;
};

}  // namespace

std::shared_ptr<const Figure> read_segment_figure(ObjectReader& reader) {
  return std::make_shared<SegmentFigure>(reader);
}

std::shared_ptr<const Figure> read_polygon_figure(ObjectReader& reader) {
  return std::make_shared<PolygonFigure>(reader);
}

}  // namespace vitrine::exhibits::maths
