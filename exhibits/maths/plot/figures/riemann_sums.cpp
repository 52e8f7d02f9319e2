#include <algorithm>

#include <fmt/core.h>

#include "exhibits/maths/plot/figures/figures.hpp"
#include "exhibits/maths/plot/figures/marking.hpp"
#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// With more, the edges would hide the boxes.
constexpr int most_outlined_boxes = 16;

double sample_share(const ObjectReader& reader) {
  const std::string& sample = reader.object().sample;
  if (!sample.empty() && sample != "middle" && sample != "lower-left" && sample != "upper-right") {
    reader.fail({"sample"}, fmt::format(R"("{}" is no place in a box; choose "middle", )"
                                        R"("lower-left" or "upper-right")",
                                        sample));
  }
  return sample == "lower-left" ? 0 : sample == "upper-right" ? 1 : 0.5;
}

class RiemannFigure final : public Figure {
 public:
  explicit RiemannFigure(ObjectReader& reader) {
    const Source source = reader.items(1, 1, "'16 - x^2'")[0];
    const ObjectReader::Expression height = reader.expression(source, 2);
    reader.read().result.caption = height.formula.latex(reader.parameters());
    const Ranges own = reader.ranges("xy");
    const Range x = own.x.value_or(reader.plot().ranges.x.value_or(usual_extent));
    const Range y = own.y.value_or(reader.plot().ranges.y.value_or(usual_extent));
    floor_ = {{x.min, y.min, 0}, {x.max, y.max, 0}};
    reader.sign(floor_);
    if (!reader.object().boxes.empty()) {
      count_ = reader.count({"boxes", reader.object().boxes}, max_riemann_boxes, "boxes a side");
    }
    const double share = sample_share(reader);
    for (int j = 0; j < count_; ++j) {
      for (int i = 0; i < count_; ++i) {
        samples_.emplace_back(std::lerp(x.min, x.max, (i + share) / count_),
                              std::lerp(y.min, y.max, (j + share) / count_), 0);
      }
    }
    const std::vector<double> heights = height.functions[0].values(samples_);
    for (std::size_t i = 0; i < samples_.size(); ++i) {
      samples_[i].z = heights[i];
    }
    // The box does not jump about as the boxes grow finer.
    const Range spread = fitted_range(height.functions[0].values(grid_of(floor_, 33, 33)), false);
    reach_ = united(box_round(samples_), floor_);
    if (height.functions[0].over(floor_.min, floor_.max).regularity < Regularity::broken) {
      reach_ = united(reach_, {{x.min, y.min, spread.min}, {x.min, y.min, spread.max}});
    }
  }

  Region reach(const Region& /*limits*/) const override { return floor_; }
  std::optional<Range> heights(const Region& /*box*/) const override { return reach_.along(2); }

  FigureBody body(const FigureStage& stage) const override {
    const glm::dvec3 cell = floor_.size() / static_cast<double>(count_);
    const glm::dvec3 gap = cell * 0.01;
    const glm::dvec3 x(cell.x - 2 * gap.x, 0, 0);
    const glm::dvec3 y(0, cell.y - 2 * gap.y, 0);
    FigureBody body{{.sheets = {{{}, stage.tint}, {{}, {mark_tints[0].rgb, stage.tint.opacity}}}}};
    PlotStroke edges{{}, edge_tint(stage.tint), PlotStroke::Weight::fine};
    for (int index = 0; index < count_ * count_; ++index) {
      const glm::dvec3& sample = samples_[index];
      if (!is_finite(sample)) {
        continue;
      }
      const auto shown = [&](double z) { return std::clamp(z, stage.box.min.z, stage.box.max.z); };
      const int row = index / count_;
      const glm::dvec3 low = floor_.min + gap + cell * glm::dvec3(index % count_, row, 0) +
                             glm::dvec3(0, 0, shown(std::min(sample.z, 0.0)));
      const glm::dvec3 z(0, 0, shown(std::max(sample.z, 0.0)) - low.z);
      render::Mesh& mesh = body.geometry.sheets[sample.z < 0 ? 1 : 0].mesh;
      for (const auto& [u, v, across] : {std::array{x, y, z}, {y, z, x}, {z, x, y}}) {
        add_parallelogram(mesh, low, v, u);
        add_parallelogram(mesh, low + across, u, v);
      }
      if (count_ <= most_outlined_boxes) {
        const glm::dvec3 end = sample.z < 0 ? low : low + z;
        edges.lines.push_back({end, end + x, end + x + y, end + y, end});
        for (const glm::dvec3& corner : {low, low + x, low + y, low + x + y}) {
          edges.lines.push_back({corner, corner + z});
        }
      }
    }
    body.geometry.strokes.push_back(std::move(edges));
    return body;
  }

  FigureMarks marks(const FigureStage& /*stage*/) const override {
    double sum = 0;
    double size = 0;
    for (const glm::dvec3& sample : samples_) {
      sum += sample.z;
      size += std::abs(sample.z);
    }
    sum = std::abs(sum) < 1e-13 * size
              ? 0
              : sum * floor_.size().x * floor_.size().y / (count_ * count_);
    const std::string symbol =
        fmt::format(R"(\sum_{{i=1}}^{{{0}}} \sum_{{j=1}}^{{{0}}} f(x_i, y_j)\,\Delta A)", count_);
    return {{},
            {std::isfinite(sum) ? Readout{symbol + " = " + latex_number(sum, 6)}
                                : Readout{symbol, Readout::Remark::undefined}},
            {{"value", sum}, {"boxes", static_cast<double>(count_)}}};
  }

 private:
  Region floor_;
  Region reach_;
  int count_ = 4;
  std::vector<glm::dvec3> samples_;  // each with its height
};

}  // namespace

std::shared_ptr<const Figure> read_riemann_figure(ObjectReader& reader) {
  return std::make_shared<RiemannFigure>(reader);
}

}  // namespace vitrine::exhibits::maths
