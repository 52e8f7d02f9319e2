#include <algorithm>

#include <fmt/core.h>

#include "exhibits/maths/formula/binding.hpp"
#include "exhibits/maths/meshing/zero_set.hpp"
#include "exhibits/maths/plot/figures/figures.hpp"
#include "exhibits/maths/plot/figures/marking.hpp"
#include "exhibits/maths/plot/sets/chains.hpp"
#include "exhibits/maths/plot/sets/domain_meshes.hpp"
#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr int orientation_resolution = 48;

const ReadObject& read_target(ObjectReader& reader) {
  const PlotObject& object = reader.object();
  const Source source{"over", object.over};
  if (object.over.empty()) {
    reader.fail({std::string(key_of(object.kind))},
                R"(this needs something to be taken over; add over = "ID")");
  }
  const std::size_t index = reader.earlier(source);
  const ReadObject& target = reader.plot().objects[index];
  const Nature first = object.kind == ObjectKind::flux ? Nature::surface : Nature::curve;
  const Nature last = object.kind == ObjectKind::work ? Nature::surface : Nature::solid;
  if (target.nature < first || target.nature > last) {
    reader.fail(source,
                fmt::format(R"("{}" is {}; {})", object.over, noun_of(target),
                            object.kind == ObjectKind::flux
                                ? "take flux through a surface, or out of a solid"
                            : object.kind == ObjectKind::work
                                ? "take work along a curve, or round a region or a surface"
                                : "integrate over a curve, a region, a surface or a solid"));
  }
  ReadObject& read = reader.read();
  read.target = index;
  read.first_angle = target.first_angle;
  reader.sign(target.shape);
  return target;
}

/// C, unless that is the name of an object.
std::string loop_name(const PlotDescription& description) {
  return std::ranges::count(description.objects, "C", &PlotObject::id) == 0 ? "C" : "C'";
}

class IntegralFigure final : public Figure {
 public:
  explicit IntegralFigure(ObjectReader& reader) : kind_(reader.object().kind) {
    const ReadObject& target = read_target(reader);
    ReadObject& read = reader.read();
    const bool of_field = kind_ != ObjectKind::integral;
    const Source source = reader.items(1, 1, of_field ? R"("F")" : "'x y'")[0];
    const ObjectReader::Expression given = reader.expression(
        source, 3, of_field ? Reading::Wanted::vector : Reading::Wanted::anything);
    check_integrand(reader, source, given.term);
    integrand_ = given.functions;
    over_ = target.nature;
    const bool target_turns = reader.plot().description.objects[read.target.value_or(0)].reverse;
    sign_ = of_field && reader.object().reverse != target_turns ? -1 : 1;
    reader.sign(sign_);
    if (!of_field && over_ == Nature::curve && target.result.planar) {
      curtain_rail_ = target.figure;
      read.opacity = 0.45F;
    }
    read.result.planar = target.result.planar && !curtain_rail_ && kind_ != ObjectKind::flux;
    std::string written = given.formula.latex(reader.parameters());
    if (binding_of(given.term) == Binding::sum ||
        (of_field && given.term.kind == Term::Kind::call)) {
      written = "\\left(" + written + "\\right)";
    }
    symbol_ = symbol(written, latex_name(reader.object().over));
    loop_symbol_ = fmt::format(R"(\oint_{{{}}} {} \cdot d\mathbf{{r}})",
                               loop_name(reader.plot().description), written);
    is_reversed_ = reader.object().reverse;
    read.result.caption = symbol_;
  }

  std::optional<Range> heights(const Region& box) const override {
    if (!curtain_rail_) {
      return std::nullopt;
    }
    std::vector<double> values{0};
    bool may_have_poles = false;
    for (const Domain& rail : curtain_rail_->support(box, inline_jobs()).domains) {
      const Function height = composed(integrand_[0], rail.coordinates);
      std::ranges::copy(height.values(grid_of(rail.sites, 257, 1)), std::back_inserter(values));
      may_have_poles = may_have_poles ||
                       height.over(rail.sites.min, rail.sites.max).regularity >= Regularity::broken;
    }
    const Range range = fitted_range(std::move(values), may_have_poles);
    return Range{std::min(range.min, 0.0), std::max(range.max, 0.0)};
  }

  FigureBody body(const FigureStage& stage) const override {
    FigureBody body;
    if (curtain_rail_) {
      add_curtain(body.geometry, stage);
    } else if (kind_ == ObjectKind::flux) {
      add_normals(body.geometry, skin(stage), sign_, opaque(stage.tint));
    } else if (kind_ == ObjectKind::work) {
      std::vector<Polyline> lines = path(stage);
      if ((over_ != Nature::curve && runs_clockwise(lines)) != (sign_ < 0)) {
        turn_round(lines);
      }
      add_heads(body.geometry, lines, stage.box, opaque(stage.tint));
      if (over_ != Nature::curve) {
        body.geometry.strokes.push_back({std::move(lines), opaque(stage.tint)});
      }
    }
    return body;
  }

  std::optional<Quantity> quantity(const FigureStage& stage) const override {
    const bool turns =
        kind_ == ObjectKind::work && over_ == Nature::surface && runs_clockwise(path(stage));
    // The sign for a boundary would claim the direction that the right-hand rule gives.
    const bool is_against_boundary =
        kind_ == ObjectKind::work && over_ != Nature::curve && turns != is_reversed_;
    return Quantity{kind_ == ObjectKind::integral ? Quantity::Kind::integral
                    : kind_ == ObjectKind::work   ? Quantity::Kind::work
                                                  : Quantity::Kind::flux,
                    "value",
                    is_against_boundary ? loop_symbol_ : symbol_,
                    stage.target.domains,
                    integrand_,
                    turns ? -sign_ : sign_,
                    stage.target.cut_off};
  }

 private:
  static void check_integrand(const ObjectReader& reader, const Source& source, const Term& term) {
    const Term* differential = find_name(term, "d");
    if (differential != nullptr && !reader.plot().description.params.contains("d")) {
      reader.fail(source,
                  "an integrand is written without its differential; leave out dx, dy and the "
                  "like, or list d in params if it is a slider",
                  differential->position);
    }
    for (const char* name : {"t", "u", "v"}) {
      const Term* use = find_name(term, name);
      if (use != nullptr && !reader.plot().description.params.contains(name)) {
        reader.fail(source,
                    fmt::format("an integrand is a function of x, y and z; write it without {0}, "
                                "or list {0} in params",
                                name),
                    use->position);
      }
    }
    for (const ReadObject& earlier : reader.plot().objects) {
      if (earlier.result.id == source.text && earlier.nature == Nature::point) {
        reader.fail(source, fmt::format(R"("{}" is a point; name a field)", source.text));
      }
    }
  }

  std::string symbol(const std::string& integrand, const std::string& over) const {
    if (kind_ == ObjectKind::work) {
      return fmt::format(R"({}{}}} {} \cdot d\mathbf{{r}})",
                         over_ == Nature::curve ? "\\int_{" : "\\oint_{\\partial ", over,
                         integrand);
    }
    if (kind_ == ObjectKind::flux) {
      return fmt::format(R"(\iint_{{{}{}}} {} \cdot d\mathbf{{S}})",
                         over_ == Nature::solid ? "\\partial " : "", over, integrand);
    }
    constexpr std::array signs{"\\int", "\\iint", "\\iint", "\\iiint"};
    const auto index = static_cast<std::size_t>(over_) - static_cast<std::size_t>(Nature::curve);
    return fmt::format("{}_{{{}}} {}\\,d{}", signs.at(index), over, integrand, "sASV"[index]);
  }

  static render::Mesh skin(const FigureStage& stage) {
    std::vector<render::Mesh> faces;
    for (const Domain& domain : stage.target.domains) {
      std::ranges::move(faces_of(domain, orientation_resolution, stage.jobs),
                        std::back_inserter(faces));
    }
    return joined(faces);
  }

  /// A curve, or else an edge with the surface's front on its left.
  std::vector<Polyline> path(const FigureStage& stage) const {
    if (over_ != Nature::curve) {
      return border_chains(skin(stage));
    }
    std::vector<Polyline> lines;
    for (const Domain& domain : stage.target.domains) {
      std::ranges::move(lines_of(domain), std::back_inserter(lines));
    }
    return lines;
  }

  void add_curtain(PlotGeometry& geometry, const FigureStage& stage) const {
    std::vector<render::Mesh> drapes;
    PlotStroke hem{{}, edge_tint(stage.tint), PlotStroke::Weight::edge};
    for (Domain rail : stage.target.domains) {
      rail.coordinates[2] = composed(integrand_[0], rail.coordinates);
      std::ranges::move(lines_of(rail), std::back_inserter(hem.lines));
      TapeBuilder builder;
      const Slot top = builder.splice(rail.coordinates[2].tape());
      rail.coordinates[2] =
          Function(builder.finish({builder.apply(Operation::multiply, top, builder.input(1))}));
      rail.site_dimensions = 2;
      rail.sites.max.y = 1;
      drapes.push_back(faces_of(rail, stage.resolution, stage.jobs)[0]);
    }
    geometry.sheets.push_back({joined(drapes), stage.tint});
    geometry.strokes.push_back(std::move(hem));
  }

  ObjectKind kind_;
  Nature over_ = Nature::curve;
  std::vector<Function> integrand_;
  double sign_ = 1;
  bool is_reversed_ = false;
  std::string symbol_;
  std::string loop_symbol_;
  std::shared_ptr<const Figure> curtain_rail_;  // the plane curve that it hangs over, if any
};

}  // namespace

std::shared_ptr<const Figure> read_integral_figure(ObjectReader& reader) {
  return std::make_shared<IntegralFigure>(reader);
}

}  // namespace vitrine::exhibits::maths
