#include <algorithm>
#include <numbers>

#include <fmt/core.h>

#include "exhibits/maths/analysis/corners.hpp"
#include "exhibits/maths/plot/figures/figures.hpp"
#include "exhibits/maths/plot/figures/flow.hpp"
#include "exhibits/maths/plot/figures/marking.hpp"
#include "exhibits/maths/plot/sets/domain_meshes.hpp"
#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// They grow lighter too, for those who cannot tell the hues apart.
constexpr std::array<std::uint32_t, 5> length_colors{0x5A4FD6, 0x9C3FB8, 0xD6558A, 0xF0803C,
                                                     0xE3B414};

std::uint32_t color_on_key(const FieldKey& key, double length) {
  const auto last = static_cast<double>(key.colors.size() - 1);
  const double along = std::min(length / key.greatest * last, last - 1e-9);
  const auto index = static_cast<std::size_t>(along);
  return mixed_rgb(key.colors[index], key.colors[index + 1], along - std::floor(along));
}

class FieldFigure final : public Figure {
 public:
  explicit FieldFigure(ObjectReader& reader) : object_(reader.object()) {
    const ObjectReader::Expression given =
        reader.expression(reader.items(1, 1, "'<-y, x, 0>'")[0], 3, Reading::Wanted::vector);
    ReadObject& read = reader.read();
    field_ = given.functions;
    planar_ = given.term.parts == 2 && find_name(given.term, "z") == nullptr;
    read.nature = Nature::field;
    read.result.planar = planar_;
    read.result.caption = given.formula.latex(reader.parameters());
    name_ = latex_name(object_.id.empty() ? "F" : object_.id, true);
    reader.define(given.term, "xyz");
    reader.allow_shown({"divergence", "curl", "particles"});
    limits_ = limits_of(reader.ranges(planar_ ? "xy" : "xyz"));
    static_assert(64 * 64 == max_field_arrows && 16 * 16 * 16 == max_field_arrows);
    count_ = object_.arrows.empty()
                 ? (planar_ ? 15 : 5)
                 : reader.count({"arrows", object_.arrows}, planar_ ? 64 : 16, "arrows a side");
    for (const std::string& text : object_.flow) {
      seeds_.push_back(reader.point({"flow", text, seeds_.size()}));
    }
    reader.begin_marks();
    if (!object_.point.empty()) {
      point_ = read.result.point = reader.point({"point", object_.point});
    }
  }

  /// It fills whatever box the other objects need.
  Region reach(const Region& /*limits*/) const override {
    Region wanted = finite_part(limits_);
    for (int axis = 0; axis < 3; ++axis) {
      if (std::isinf(limits_.min[axis]) && !seeds_.empty() && (axis < 2 || !planar_)) {
        wanted.min[axis] = std::min(usual_extent.min, box_round(seeds_).min[axis]);
        wanted.max[axis] = std::max(usual_extent.max, box_round(seeds_).max[axis]);
      }
    }
    return wanted;
  }

  FigureBody body(const FigureStage& stage) const override {
    const Region box = narrowed_to(stage.box, limits_);
    FigureBody body;
    const FieldKey key = add_arrows(body.geometry, box, stage.tint);
    PlotStroke flow{{}, stage.tint, PlotStroke::Weight::bold};
    for (const glm::dvec3& seed : seeds_) {
      flow.lines.push_back(flow_line(field_, seed, box));
    }
    add_heads(body.geometry, flow.lines, box, stage.tint);
    body.geometry.strokes.push_back(std::move(flow));
    if (shows("particles")) {
      body.geometry.particles = particle_tracks(field_, box, planar_, key.greatest / 2);
      body.geometry.particles.tint = stage.tint;
    }
    body.key = key;
    return body;
  }

  FigureMarks marks(const FigureStage& stage) const override {
    const glm::dvec3 at = point_.value_or(glm::clamp(glm::dvec3(0), stage.box.min, stage.box.max));
    const glm::dvec3 value = values_at(field_, at);
    glm::dmat3 slopes(0);  // slopes[i][j] is that of part i along axis j
    for (int axis = 0; axis < 3; ++axis) {
      const glm::dvec3 way = glm::dmat3(1)[axis] * stage.box.size();
      for (int part = 0; part < 3; ++part) {
        slopes[part][axis] =
            is_finite(value) ? unbroken_slope(field_[part], axis, at, way) : no_value;
      }
    }
    const double divergence = slopes[0].x + slopes[1].y + slopes[2].z;
    const glm::dvec3 curl(slopes[2].y - slopes[1].z, slopes[0].z - slopes[2].x,
                          slopes[1].x - slopes[0].y);
    FigureMarks marks{{}, {}, {{"value", value}, {"divergence", divergence}, {"curl", curl}}};
    const double radius = 0.06 * glm::length(stage.box.size());
    const auto say = [&](const std::string& symbol, bool is_defined, const std::string& latex) {
      marks.readouts.push_back(is_defined ? Readout{symbol + " = " + latex}
                                          : Readout{symbol, Readout::Remark::undefined});
    };
    if (point_ || shows("divergence") || shows("curl")) {
      marks.geometry.dots.push_back({at, stage.tint});
      say(name_ + point_latex(at, planar_ ? 2 : 3), is_finite(value),
          vector_latex(value, planar_ ? 2 : 3));
    }
    if (shows("divergence")) {
      say("\\nabla \\cdot " + name_, std::isfinite(divergence), value_latex(divergence));
      add_outflow(marks.geometry, at, slopes, radius);
    }
    if (shows("curl")) {
      say("\\nabla \\times " + name_, is_finite(curl), vector_latex(curl));
      add_whirl(marks.geometry, at, curl, radius);
    }
    return marks;
  }

 private:
  bool shows(std::string_view name) const { return std::ranges::count(object_.show, name) > 0; }

  FieldKey add_arrows(PlotGeometry& geometry, const Region& box, Tint tint) const {
    const glm::dvec3 cell = box.size() / static_cast<double>(count_);
    std::vector<double> lengths;
    for (int k = 0; k < (planar_ ? 1 : count_); ++k) {
      for (glm::dvec3 at : grid_of({box.min + cell / 2.0, box.max - cell / 2.0}, count_, count_)) {
        at.z = planar_ ? 0 : box.min.z + (k + 0.5) * cell.z;
        const glm::dvec3 value = values_at(field_, at);
        if (const double length = glm::length(value); length > 0 && length < 1e30) {
          geometry.arrows.push_back({at, value, tint, PlotArrow::Style::field});
          lengths.push_back(length);
        }
      }
    }
    FieldKey key{{length_colors.begin(), length_colors.end()}, 1};
    if (object_.color) {
      key.colors = {mixed_rgb(tint.rgb, 0xFFFFFF, 0.55), tint.rgb, mixed_rgb(tint.rgb, 0, 0.3)};
    }
    if (!lengths.empty()) {
      // Near a pole a few are far longer than the rest, which would shrink to nothing.
      std::ranges::sort(lengths);
      const double usual = lengths[lengths.size() * 9 / 10];
      key.shortened = lengths.back() > 2 * usual;
      key.greatest = key.shortened ? round_below(1.5 * usual) : lengths.back();
    }
    key.scale = round_below(std::min({cell.x, cell.y, planar_ ? cell.x : cell.z}) / key.greatest);
    for (PlotArrow& arrow : geometry.arrows) {
      const double length = glm::length(arrow.along);
      arrow.tint.rgb = color_on_key(key, length);
      arrow.along *= key.scale * std::min(1.0, key.greatest / length);
    }
    return key;
  }

  /// A small box, with an arrow at each wall through which more flows out than in, or less.
  void add_outflow(PlotGeometry& geometry, const glm::dvec3& at, const glm::dmat3& slopes,
                   double radius) const {
    const glm::dmat3 axes(radius);
    const Tint tint{mark_tints[1].rgb, 0.2F};
    if (planar_) {
      add_pane(geometry, at - axes[0] - axes[1], 2.0 * axes[0], 2.0 * axes[1], tint);
    }
    for (int wall = 0; wall < (planar_ ? 4 : 6); ++wall) {
      const int axis = wall / 2;
      const glm::dvec3 out = axes[axis] * (wall % 2 == 0 ? 1.0 : -1.0);
      const glm::dvec3 u = axes[(axis + 1) % 3];
      const glm::dvec3 v = axes[(axis + 2) % 3];
      if (!planar_) {
        add_pane(geometry, at + out - u - v, 2.0 * u, 2.0 * v, tint);
      }
      geometry.arrows.push_back(
          {at + out, out * glm::sign(slopes[axis][axis]), opaque(tint), PlotArrow::Style::normal});
    }
  }

  /// A ring that turns as the field would turn a paddle wheel, and the curl along its axle.
  void add_whirl(PlotGeometry& geometry, const glm::dvec3& at, const glm::dvec3& curl,
                 double radius) const {
    if (!is_finite(curl) || glm::length(curl) <= 1e-12) {
      return;
    }
    const auto [u, v] = square_to(curl);
    Polyline ring;
    for (int i = 0; i <= 48; ++i) {
      const double angle = i % 48 * std::numbers::pi / 24;
      ring.push_back(at + 1.5 * radius * (std::cos(angle) * u + std::sin(angle) * v));
    }
    add_heads(geometry, {ring}, {at - 2 * radius, at + 2 * radius}, mark_tints[0]);
    geometry.strokes.push_back({{ring}, mark_tints[0], PlotStroke::Weight::edge});
    const double scale = std::min(1.0, round_below(6 * radius / glm::length(curl)));
    add_named_arrow(geometry, {at, curl * scale, mark_tints[0]},
                    (scale == 1 ? "" : latex_number(scale) + "\\,") + "\\nabla \\times " + name_);
  }

  PlotObject object_;
  std::vector<Function> field_;
  bool planar_ = false;
  std::string name_;
  Region limits_;
  int count_ = 0;
  std::vector<glm::dvec3> seeds_;
  std::optional<glm::dvec3> point_;
};

}  // namespace

std::shared_ptr<const Figure> read_field_figure(ObjectReader& reader) {
  return std::make_shared<FieldFigure>(reader);
}

}  // namespace vitrine::exhibits::maths
