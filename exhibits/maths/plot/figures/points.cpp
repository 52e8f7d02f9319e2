#include <algorithm>

#include <fmt/core.h>

#include "exhibits/maths/formula/shapes.hpp"
#include "exhibits/maths/plot/figures/figures.hpp"
#include "exhibits/maths/plot/figures/marking.hpp"
#include "exhibits/maths/plot/sets/domain_meshes.hpp"
#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

Term literal_vector(const glm::dvec3& value, int parts) {
  std::vector<Term> components;
  components.reserve(parts);
  for (int axis = 0; axis < parts; ++axis) {
    components.push_back(number_term(value[axis]));
  }
  return vector_of(std::move(components), 1);
}

class PointFigure final : public Figure {
 public:
  explicit PointFigure(ObjectReader& reader) {
    ObjectResult& result = reader.read().result;
    const ObjectReader::Expression given =
        reader.expression(reader.items(1, 1, "'(1, 2, 3)'")[0], 0, Reading::Wanted::vector);
    at_ = values_at(given.functions, glm::dvec3(0));
    const auto& dragged = reader.plot().state.points;
    if (const auto moved = dragged.find(result.id);
        reader.object().drag && moved != dragged.end()) {
      at_ = {moved->second.x, moved->second.y, given.term.parts == 2 ? 0 : moved->second.z};
    }
    reader.sign(at_);
    reader.read().nature = Nature::point;
    reader.define(literal_vector(at_, given.term.parts), "");
    result.point = at_;
    result.planar = given.term.parts == 2;
    result.draggable = reader.object().drag;
    result.caption = point_latex(at_, given.term.parts);
    name_ = reader.object().id.empty() ? "" : latex_name(result.id);
    readout_ = name_ + (name_.empty() ? "" : " = ") + result.caption;
  }

  Region reach(const Region& /*limits*/) const override { return box_round({at_}); }

  FigureBody body(const FigureStage& stage) const override {
    return {{.dots = {{at_, stage.tint}}}};
  }

  FigureMarks marks(const FigureStage& /*stage*/) const override {
    return {{},
            {is_finite(at_) ? Readout{readout_} : Readout{name_, Readout::Remark::undefined}},
            {{"value", at_}}};
  }

 private:
  glm::dvec3 at_{0};
  std::string name_;
  std::string readout_;
};

/// A vector that depends on x, y and z is taken at its tail.
class VectorFigure final : public Figure {
 public:
  explicit VectorFigure(ObjectReader& reader) {
    const PlotObject& object = reader.object();
    from_ = object.from.empty() ? glm::dvec3(0) : reader.point({"from", object.from});
    const ObjectReader::Expression given = reader.expression(
        reader.items(1, 1, "'<1, 2, 3>'")[0], object.from.empty() ? 0 : 3, Reading::Wanted::vector);
    parts_ = given.term.parts;
    along_ = values_at(given.functions, from_) * (object.reverse ? -1.0 : 1.0) + 0.0;
    ReadObject& read = reader.read();
    read.nature = Nature::vector;
    reader.define(literal_vector(along_, parts_), "");
    read.result.planar = parts_ == 2 && from_.z == 0;
    read.result.caption = given.formula.latex(reader.parameters());
    name_ = object.id.empty() ? read.result.caption : latex_name(object.id, true);
  }

  Region reach(const Region& /*limits*/) const override {
    return box_round({from_, from_ + along_});
  }

  FigureBody body(const FigureStage& stage) const override {
    return {{.arrows = {{from_, along_, stage.tint}}}};
  }

  FigureMarks marks(const FigureStage& /*stage*/) const override {
    const double length = glm::length(along_);
    FigureMarks marks{
        {}, {{name_, Readout::Remark::undefined}}, {{"value", along_}, {"length", length}}};
    if (is_finite(along_)) {
      const std::string value = vector_latex(along_, parts_);
      marks.readouts = {{name_ == value ? value : name_ + " = " + value},
                        {fmt::format("\\left|{}\\right| = {}", name_, value_latex(length))}};
    }
    return marks;
  }

 private:
  glm::dvec3 from_{0};
  glm::dvec3 along_{0};
  int parts_ = 3;
  std::string name_;
};

}  // namespace

std::shared_ptr<const Figure> read_point_figure(ObjectReader& reader) {
  return std::make_shared<PointFigure>(reader);
}

std::shared_ptr<const Figure> read_vector_figure(ObjectReader& reader) {
  return std::make_shared<VectorFigure>(reader);
}

}  // namespace vitrine::exhibits::maths
