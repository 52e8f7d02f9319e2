#include <fmt/core.h>

#include "exhibits/maths/meshing/zero_set.hpp"
#include "exhibits/maths/plot/figures/figures.hpp"
#include "exhibits/maths/plot/sets/domain_meshes.hpp"
#include "exhibits/maths/plot/sets/tracing.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// A quadric is meshed exactly, and a parametric surface cannot be anything but the one meshed.
int ease_of_meshing(const Locus& locus) {
  return !locus.equation ? 2 : as_quadric(*locus.equation) ? 1 : 0;
}

class IntersectionFigure final : public Figure {
 public:
  explicit IntersectionFigure(ObjectReader& reader) : limits_(limits_of(reader.ranges("xyz"))) {
    std::vector<Locus> loci;
    ReadObject& read = reader.read();
    const std::vector<Source> sources = reader.items(2, 2, R"(["A", "B"])");
    for (const Source& source : sources) {
      const ReadObject& surface = reader.plot().objects[reader.earlier(source)];
      if (!surface.locus) {
        reader.fail(
            source,
            fmt::format(
                R"("{}" is {}; name a surface that is given by a formula)", source.text,
                surface.result.kind == ObjectKind::polygon ? "a polygon" : noun_of(surface)));
      }
      loci.push_back(*surface.locus);
      reader.sign(surface.shape);
      read.result.caption.append(source.item == 0 ? "" : " \\cap ").append(latex_name(source.text));
    }
    if (sources[0].text == sources[1].text) {
      reader.fail(sources[1], "a surface meets itself everywhere; name two different ones");
    }
    const bool swaps = ease_of_meshing(loci[1]) > ease_of_meshing(loci[0]);
    const Locus& host = loci[swaps ? 1 : 0];
    const Locus& cutter = loci[swaps ? 0 : 1];
    if (!cutter.equation) {
      reader.fail(sources[1], "both surfaces are parametric; write one as a graph or an equation");
    }
    read.nature = Nature::curve;
    compose(host, *cutter.equation, cutter.conditions, swaps);
  }

  Region reach(const Region& limits) const override {
    if (curve_.site_dimensions == 2) {
      return nowhere();  // it is on a surface that the box holds whole
    }
    return reach_of(set(), narrowed_to(limits_, limits)).value_or(nowhere());
  }

  Support support(const Region& box, JobSystem& jobs) const override {
    Domain curve = curve_;
    curve.box = narrowed_to(box, limits_);
    if (curve.site_dimensions == 3) {
      curve.sites = sites_for(set(), curve.box);
    }
    const bool cut_off = trace_guides(curve, jobs);
    return {{std::move(curve)}, cut_off};
  }

  FigureBody body(const FigureStage& stage) const override {
    return {{.strokes = {{lines_of(stage.own.domains[0]), stage.tint}}}};
  }

  std::optional<Quantity> quantity(const FigureStage& stage) const override {
    return Quantity{Quantity::Kind::size, "length", "L", stage.own.domains, {}, 1,
                    stage.own.cut_off};
  }

 private:
  PointSet set() const { return {3, curve_.equations, curve_.conditions}; }

  /// Where a curve has no area from above, it runs along the first normal times the second.
  void compose(const Locus& host, const Function& cutter, const std::vector<Function>& conditions,
               bool swapped) {
    TapeBuilder builder;
    const Slot value = builder.splice(with_simple_zeros(cutter).tape());
    const Function cutting(
        builder.finish({swapped ? builder.apply(Operation::negate, value) : value}));
    curve_ = {.site_dimensions = host.equation ? 3 : 2,
              .sites = host.sites,
              .coordinates = host.equation ? plain_coordinates() : host.coordinates,
              .conditions = host.conditions};
    if (host.equation) {
      curve_.equations.push_back(with_simple_zeros(*host.equation));
    }
    curve_.equations.push_back(composed(cutting, curve_.coordinates));
    for (const Function& condition : conditions) {
      curve_.conditions.push_back(composed(condition, curve_.coordinates));
    }
  }

  Region limits_;
  Domain curve_;
};

}  // namespace

std::shared_ptr<const Figure> read_intersection_figure(ObjectReader& reader) {
  return std::make_shared<IntersectionFigure>(reader);
}

}  // namespace vitrine::exhibits::maths
