#include <algorithm>

#include <fmt/core.h>

#include "exhibits/maths/plot/figures/figures.hpp"
#include "exhibits/maths/plot/figures/formula_reading.hpp"
#include "exhibits/maths/plot/figures/frames.hpp"
#include "exhibits/maths/plot/figures/marking.hpp"
#include "exhibits/maths/plot/sets/domain_meshes.hpp"
#include "exhibits/maths/plot/sets/graph_floor.hpp"
#include "exhibits/maths/surface_reading.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr int level_resolution = 56;

/// A graph, an equation, a parametric surface or a curve.
class FormulaFigure final : public Figure {
 public:
  explicit FormulaFigure(ObjectReader& reader)
      : object_(reader.object()),
        is_lone_(reader.plot().description.lone_formula),
        definition_(read_definition(reader)),
        compiled_(compile_definition(reader, definition_)),
        limits_(limits_of(definition_.ranges)),
        given_(narrowed_to(limits_, limits_of(reader.plot().ranges))) {
    constexpr std::array variables{"xy", "xyz", "uv", "t"};
    ReadObject& read = reader.read();
    read.nature = is(SurfaceForm::curve) ? Nature::curve : Nature::surface;
    read.opacity = is(SurfaceForm::curve) ? 1 : 0.6F;
    read.result.formula = definition_.formula;
    read.result.caption = definition_.formula.latex(definition_.parameters);
    const Interval height =
        compiled_.coordinates()[2].over(compiled_.sites().min, compiled_.sites().max);
    read.result.planar = has_own_sites() && height.low == 0 && height.high == 0;
    reader.define(meaning_of(definition_.formula),
                  variables.at(static_cast<std::size_t>(compiled_.form())));
    if (is(SurfaceForm::parametric)) {
      read.locus = {std::nullopt, compiled_.coordinates(), compiled_.sites(),
                    compiled_.conditions()};
    } else if (!is(SurfaceForm::curve) && compiled_.levels().empty()) {
      read.locus = {compiled_.equation(), {}, {}, walls_of(limits_, everywhere())};
      std::ranges::copy(compiled_.conditions(), std::back_inserter(read.locus->conditions));
    }
    const std::vector<Function> constraints = read_constraints(reader, compiled_);
    const bool has_fitted_floor = std::isinf(given_.min.x) || std::isinf(given_.min.y);
    if (is(SurfaceForm::graph) ? has_fitted_floor && !is_lone_
                               : has_fitted_floor || std::isinf(given_.min.z)) {
      held_constraints_ = constraints;
      reader.sign(constraints);
    }
    at_ = read_overlays(reader, compiled_);
    reader.sign(constraints);
  }

  Region reach(const Region& plot_limits) const override {
    const Region limits = narrowed_to(limits_, plot_limits);
    const Region usual = Surface(defined_in(limits)).box();
    if (is_lone_ || has_own_sites() || !compiled_.levels().empty()) {
      return with_constraints(usual, limits);
    }
    if (is(SurfaceForm::implicit)) {
      return reach_of({3, {compiled_.equation()}, compiled_.conditions()}, limits).value_or(usual);
    }
    Region floor = reach_of({2, {}, compiled_.conditions()}, limits).value_or(usual);
    floor = fitted_to_values(floor, compiled_.function(), compiled_.conditions(), limits);
    floor = with_constraints(floor, limits);
    floor.min.z = infinity;
    floor.max.z = -infinity;
    return floor;
  }

  std::optional<Range> heights(const Region& box) const override {
    if (is_lone_ || !is(SurfaceForm::graph)) {
      return std::nullopt;
    }
    Region limits = narrowed_to(box, limits_);
    limits.min.z = limits_.min.z;
    limits.max.z = limits_.max.z;
    const Interval spread = compiled_.function().over(limits.min, limits.max);
    if (spread.low == spread.high) {
      return Range{spread.low, spread.low};
    }
    // A peak on the edge of a domain is found to some nine figures, and must not be cut off.
    const double margin = compiled_.conditions().empty() ? 0 : 1e-6;
    return enlarged(Surface(defined_in(limits)).box(), margin).along(2);
  }

  Support support(const Region& plot_box, JobSystem& /*jobs*/) const override {
    const Region box = narrowed_to(plot_box, limits_);
    Domain domain{.site_dimensions = is(SurfaceForm::curve) ? 1 : 2,
                  .sites = compiled_.sites(),
                  .coordinates = compiled_.coordinates(),
                  .conditions = compiled_.conditions(),
                  .box = box};
    if (is(SurfaceForm::implicit)) {
      domain.site_dimensions = 3;
      domain.equations = {compiled_.levels().empty() ? compiled_.equation()
                                                     : Surface(defined_in(box)).equation()};
      domain.sites = sites_for({3, domain.equations, domain.conditions}, box);
    } else if (is(SurfaceForm::graph)) {
      // A graph ends at its own range, or with no domain at the plot's. Anything else is a cut.
      domain.sites = domain.conditions.empty()
                         ? box
                         : narrowed_to(sites_for({2, {}, domain.conditions}, box), limits_);
      domain.sites.min.z = domain.sites.max.z = 0;
      if (is_lone_ && std::isinf(given_.min.z)) {
        // A height that is only approached, as at a jump, is fitted a hair short.
        const Region roomy = enlarged(box, 1e-4);
        domain.box.min.z = roomy.min.z;
        domain.box.max.z = roomy.max.z;
      }
    }
    const bool cut_off = is(SurfaceForm::graph) && !is_lone_ && domain.conditions.empty() &&
                         passes_fitted_wall(compiled_.function(), box, given_);
    return {{std::move(domain)}, cut_off};
  }

  FigureBody body(const FigureStage& stage) const override {
    SurfaceDefinition definition = defined_in(narrowed_to(stage.box, limits_));
    const Surface surface(definition);
    FigureBody body{.surface = std::make_shared<const PlottedSurface>(PlottedSurface{
                        std::move(definition), surface, mesh_surface(surface, stage.jobs)})};
    if (!surface.levels().empty() && std::ranges::count(object_.show, "levels") == 0) {
      add_levels(body.geometry, *body.surface, stage);
    }
    return body;
  }

  FigureMarks marks(const FigureStage& stage) const override {
    if (!has_own_sites()) {
      return {};
    }
    return is(SurfaceForm::curve) ? curve_marks(compiled_, at_.x, object_, stage)
                                  : patch_marks(compiled_, at_, object_, stage);
  }

  std::optional<Quantity> quantity(const FigureStage& stage) const override {
    return Quantity{.fact = is(SurfaceForm::curve) ? "length" : "area",
                    .symbol = is(SurfaceForm::curve) && !is_lone_ ? "L" : "",
                    .domains = stage.own.domains,
                    .cut_off = stage.own.cut_off};
  }

 private:
  bool is(SurfaceForm form) const { return compiled_.form() == form; }
  bool has_own_sites() const { return is(SurfaceForm::curve) || is(SurfaceForm::parametric); }

  Region with_constraints(const Region& shown, const Region& limits) const {
    if (held_constraints_.empty()) {
      return shown;
    }
    const PointSet set{is(SurfaceForm::graph) ? 2 : 3, held_constraints_, compiled_.conditions()};
    return united(shown, enlarged(bounded_reach(set, limits, shown), 0.03));
  }

  SurfaceDefinition defined_in(const Region& limits) const {
    const auto along = [&](int axis) {
      return std::isinf(limits.min[axis]) ? std::nullopt : std::optional(limits.along(axis));
    };
    SurfaceDefinition definition = definition_;
    definition.ranges.x = along(0);
    definition.ranges.y = along(1);
    definition.ranges.z = along(2);
    return definition;
  }

  /// The other levels of `f(x, y, z)`, and a label on each.
  void add_levels(PlotGeometry& geometry, const PlottedSurface& chief,
                  const FigureStage& stage) const {
    const Surface& surface = chief.surface;
    const Surface coarse(surface.levelled(), surface.conditions(), surface.box(),
                         std::min(level_resolution, surface.resolution()));
    const std::string name = latex_name(definition_.formula.syntax().heading[0]);
    const auto add_label = [&](const render::Mesh& mesh, double level) {
      const auto nearness = [](const glm::vec3& at) { return 0.3F * at.x + at.y + 0.8F * at.z; };
      if (!mesh.positions.empty()) {
        geometry.labels.push_back({*std::ranges::max_element(mesh.positions, {}, nearness),
                                   fmt::format("${} = {}$", name, latex_number(level)),
                                   opaque(stage.tint)});
      }
    };
    add_label(chief.mesh.mesh, surface.level());
    for (const double level : surface.levels()) {
      if (level != surface.level()) {
        geometry.sheets.push_back({mesh_surface(coarse.level_surface(level), stage.jobs).mesh,
                                   {stage.tint.rgb, stage.tint.opacity * 0.45F}});
        add_label(geometry.sheets.back().mesh, level);
      }
    }
  }

  PlotObject object_;
  bool is_lone_;
  SurfaceDefinition definition_;
  Surface compiled_;
  Region limits_;                           // its own ranges
  Region given_;                            // those and the plot's
  std::vector<Function> held_constraints_;  // that the box is fitted to
  glm::dvec3 at_{0};
};

}  // namespace

std::shared_ptr<const Figure> read_formula_figure(ObjectReader& reader) {
  return std::make_shared<FormulaFigure>(reader);
}

}  // namespace vitrine::exhibits::maths
