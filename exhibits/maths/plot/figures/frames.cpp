#include "exhibits/maths/plot/figures/frames.hpp"

#include <algorithm>
#include <numbers>

#include "exhibits/maths/analysis/corners.hpp"
#include "exhibits/maths/plot/figures/marking.hpp"
#include "exhibits/maths/plot/sets/chains.hpp"
#include "exhibits/maths/sampling.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr Tint velocity_tint{0xE08A2F};
constexpr Tint acceleration_tint{0xD1568F};

bool lists(const PlotObject& object, std::string_view shown) {
  return std::ranges::count(object.show, shown) > 0;
}

Readout number_readout(const std::string& name, double value) {
  return std::isfinite(value) ? Readout{name + " = " + value_latex(value)}
                              : Readout{name, Readout::Remark::undefined};
}

Readout vector_readout(const std::string& name, const glm::dvec3& value) {
  return is_finite(value) ? Readout{name + " = " + vector_latex(value)}
                          : Readout{name, Readout::Remark::undefined};
}

/// The position, and its first three derivatives where they exist.
std::array<glm::dvec3, 4> derivatives_at(const Surface& curve, double t) {
  const glm::dvec3 site(t, 0, 0);
  std::array<glm::dvec3, 4> derivatives{};
  for (int axis = 0; axis < 3; ++axis) {
    Function part = curve.coordinates()[axis];
    derivatives[0][axis] = part(site);
    bool exists = is_continuous_along(part, site, curve.sites().size());
    for (std::size_t order = 1; order < derivatives.size(); ++order) {
      part = partial_derivative(part, 0);
      exists = exists && is_continuous_along(part, site, curve.sites().size());
      derivatives[order][axis] = exists ? part(site) : no_value;
    }
  }
  return derivatives;
}

/// Along u or v. It has no value on a crease, whichever way that runs.
glm::dvec3 patch_slope(const Surface& patch, int variable, const glm::dvec3& site) {
  glm::dvec3 slope(0);
  for (const glm::dvec3& way : {glm::dvec3(0.8, 0.6, 0), glm::dvec3(-0.6, 0.8, 0)}) {
    for (int axis = 0; axis < 3 && is_finite(slope); ++axis) {
      slope[axis] =
          unbroken_slope(patch.coordinates()[axis], variable, site, way * patch.sites().size());
    }
  }
  return slope;
}

/// As much of the circle as can be in the box.
std::vector<Polyline> osculating_arcs(const glm::dvec3& at, const glm::dvec3& tangent,
                                      const glm::dvec3& normal, double radius, const Region& box) {
  constexpr int samples = 129;
  const double widest = std::min(std::numbers::pi, 2 * glm::length(box.size()) / radius);
  Polyline circle;
  for (int i = 0; i < samples; ++i) {
    const double angle = sample_of({-widest, widest}, i, samples);
    circle.push_back(at + radius * (std::sin(angle) * tangent + (1 - std::cos(angle)) * normal));
  }
  return stretches_in_box(circle, enlarged(box, 0.25));
}

}  // namespace

FigureMarks curve_marks(const Surface& curve, double t, const PlotObject& object,
                        const FigureStage& stage) {
  const auto [at, forward, acceleration, jerk] = derivatives_at(curve, t);
  const double way = object.reverse ? -1 : 1;
  const double speed = glm::length(forward);
  glm::dvec3 turning = glm::cross(forward, acceleration);
  turning *= glm::length(turning) <= 1e-13 * speed * glm::length(acceleration) ? 0 : 1;
  const glm::dvec3 tangent = way * forward / speed;
  const glm::dvec3 binormal = way * turning / glm::length(turning);
  const glm::dvec3 normal = glm::cross(binormal, tangent);
  const double curvature = glm::length(turning) / (speed * speed * speed);
  const double torsion = glm::dot(turning, jerk) / glm::dot(turning, turning);
  FigureMarks marks{{},
                    {},
                    {{"T", tangent},
                     {"N", normal},
                     {"B", binormal},
                     {"curvature", curvature},
                     {"torsion", torsion},
                     {"position", at},
                     {"velocity", way * forward},
                     {"acceleration", acceleration}}};
  const auto show_vector = [&](const std::string& name, const glm::dvec3& along, Tint tint) {
    add_named_arrow(marks.geometry, {at, along, tint}, name);
    marks.readouts.push_back(vector_readout(name, along));
  };
  if (lists(object, "tnb")) {
    show_vector("\\mathbf{T}", tangent, mark_tints[0]);
    show_vector("\\mathbf{N}", normal, mark_tints[1]);
    show_vector("\\mathbf{B}", binormal, mark_tints[2]);
  }
  if (lists(object, "velocity")) {
    show_vector("\\mathbf{v}", way * forward, velocity_tint);
  }
  if (lists(object, "acceleration")) {
    show_vector("\\mathbf{a}", acceleration, acceleration_tint);
  }
  if (lists(object, "tnb") || lists(object, "osculating-circle")) {
    marks.readouts.push_back(number_readout("\\kappa", curvature));
    marks.readouts.push_back(number_readout("\\tau", torsion));
  }
  if (lists(object, "osculating-circle") && curvature > 0) {
    marks.geometry.strokes.push_back(
        {osculating_arcs(at, tangent, normal, 1 / curvature, stage.box), mark_tints[1],
         PlotStroke::Weight::edge});
    if (const glm::dvec3 centre = at + normal / curvature; stage.box.contains(centre)) {
      marks.geometry.strokes.push_back({{{at, centre}}, mark_tints[1], PlotStroke::Weight::fine});
    }
  }
  if (!marks.readouts.empty() || !object.at.empty()) {
    marks.geometry.dots.push_back({at, edge_tint(stage.tint)});
  }
  return marks;
}

FigureMarks patch_marks(const Surface& patch, const glm::dvec3& site, const PlotObject& object,
                        const FigureStage& stage) {
  const glm::dvec3 at = patch.position(site);
  const std::array slopes{patch_slope(patch, 0, site), patch_slope(patch, 1, site)};
  const glm::dvec3 product = glm::cross(slopes[0], slopes[1]);
  const double stretch = glm::length(product);
  const bool is_regular = is_finite(at) && stretch > 1e-13 * (glm::dot(slopes[0], slopes[0]) +
                                                              glm::dot(slopes[1], slopes[1]));
  const glm::dvec3 normal =
      is_regular ? product / stretch * (object.reverse ? -1.0 : 1.0) + 0.0 : glm::dvec3(no_value);
  FigureMarks marks{{}, {}, {{"normal", normal}, {"position", at}}};
  PlotGeometry& geometry = marks.geometry;
  if (lists(object, "tangent-plane")) {
    const double side = 0.3 * glm::length(stage.box.size());
    const glm::dvec3 u = glm::normalize(slopes[0]) * side;
    const glm::dvec3 v = glm::cross(normal, u);
    add_pane(geometry, at - (u + v) / 2.0, u, v, {velocity_tint.rgb, 0.4F});
    add_named_arrow(geometry, {at, normal, mark_tints[2]}, "\\mathbf{n}");
    marks.readouts.push_back(vector_readout("\\mathbf{n}", normal));
  }
  if (lists(object, "area-element")) {
    const glm::dvec3 step = patch.sites().size() / 10.0;
    add_pane(geometry, at, slopes[0] * step.x, slopes[1] * step.y, {acceleration_tint.rgb, 0.7F});
    add_named_arrow(geometry, {at, slopes[0] * step.x, mark_tints[0]}, R"(\mathbf{r}_u\,\Delta u)");
    add_named_arrow(geometry, {at, slopes[1] * step.y, mark_tints[1]}, R"(\mathbf{r}_v\,\Delta v)");
    marks.readouts.push_back(
        number_readout(R"(\left|\mathbf{r}_u \times \mathbf{r}_v\right|)", stretch));
    marks.readouts.push_back(
        {"\\Delta u = " + latex_number(step.x) + ",\\quad \\Delta v = " + latex_number(step.y)});
  }
  if (!marks.readouts.empty() || !object.at.empty()) {
    geometry.dots.push_back({at, edge_tint(stage.tint)});
  }
  return marks;
}

}  // namespace vitrine::exhibits::maths
