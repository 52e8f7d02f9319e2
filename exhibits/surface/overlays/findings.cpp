#include "exhibits/surface/overlays/findings.hpp"

#include "exhibits/maths/analysis/constraint.hpp"
#include "exhibits/maths/analysis/critical_points.hpp"
#include "exhibits/surface/overlays/overlays.hpp"
#include "exhibits/surface/world_json.hpp"

namespace vitrine::exhibits {
namespace {

using nlohmann::json;

json as_coordinates(const glm::dvec3& point) {
  return {{"x", point.x}, {"y", point.y}, {"z", point.z}};
}

void report_critical_set(json& reply, const maths::Surface& graph) {
  const maths::CriticalSet found = maths::find_critical_points(graph);
  json& points = reply["critical_points"] = json::array();
  for (const maths::CriticalPoint& point : found.points) {
    points.push_back(as_coordinates(point.position));
    points.back()["type"] = maths::name_of(point.type);
  }
  reply["critical_curves"] = found.curves.size();
  reply["critical_regions"] = found.flat_regions.size();
  json& creases = reply["creases"] = json::array();
  for (const maths::CriticalCrease& crease : found.creases) {
    const bool is_point = !crease.where.points.empty();
    creases.push_back(
        {{"missing", glm::all(crease.missing) ? json::array({"f_x", "f_y"})
                                              : json::array({crease.missing.x ? "f_x" : "f_y"})},
         {"equation", crease.equation.empty() ? json() : json(crease.equation)},
         {"point", is_point ? vector_json(crease.where.points[0]) : json()}});
  }
}

json extreme_json(const std::optional<maths::Extreme>& extreme) {
  if (!extreme) {
    return nullptr;
  }
  json points = json::array();
  const std::size_t stride = extreme->isolated ? 1 : 1 + extreme->points.size() / 32;
  for (std::size_t i = 0; i < extreme->points.size(); i += stride) {
    points.push_back(vector_json(extreme->points[i]));
  }
  return {{"value", extreme->value}, {"points", points}, {"isolated", extreme->isolated}};
}

void report_extrema(json& reply, const maths::Extrema& found) {
  reply["least"] = extreme_json(found.least);
  reply["greatest"] = extreme_json(found.greatest);
  reply["in_this_box"] = found.cut_off;
}

void report_lagrange_points(json& reply, const SurfaceSpec& spec, const SurfaceState& state,
                            const maths::Surface& surface) {
  const std::vector<maths::Function> constraints = constraints_of(spec, state);
  const maths::ConstrainedExtrema found = maths::solve_lagrange(surface, constraints);
  json& points = reply["lagrange_points"] = json::array();
  for (const maths::LagrangePoint& point : found.points) {
    points.push_back(as_coordinates(point.position));
    points.back().update({{"lambda", point.multiplier},
                          {"least", point.least},
                          {"greatest", point.greatest},
                          {"value", point.value}});
    if (constraints.size() > 1) {
      points.back()["mu"] = point.second_multiplier;
    }
  }
  report_extrema(reply, found.extrema);
}

void report_probe(json& reply, const maths::Surface& surface, const maths::Probe& probe) {
  constexpr std::array tangencies{"plane", "undefined", "corner", "vertical"};
  json& point = reply["point"] = as_coordinates(probe.position);
  point["tangency"] = tangencies.at(static_cast<std::size_t>(probe.tangency));
  if (surface.form() == maths::SurfaceForm::graph) {
    point["partials"] = json::array({probe.partials.x, probe.partials.y});
  }
  if (!glm::any(glm::isnan(probe.partials))) {
    point["gradient"] = point["partials"];
  }
  if (probe.tangency != maths::Tangency::plane) {
    return;
  }
  if (surface.form() != maths::SurfaceForm::graph) {
    point["gradient"] = vector_json(probe.jet.gradient);
  }
  point["normal"] = vector_json(probe.normal);
  std::string equation;
  for (const maths::FormulaRun& run : maths::tangent_plane_equation(surface, probe)) {
    equation += run.text;
  }
  point["tangent_plane"] = equation;
}

}  // namespace

void report_findings(json& reply, const SurfaceSpec& spec, const SurfaceState& state,
                     const maths::Surface& surface, const std::optional<maths::Probe>& probe) {
  reply["classification"] =
      surface.quadric() ? json(maths::name_of(surface.quadric()->kind)) : json();
  if (state.form == maths::SurfaceForm::graph) {
    report_critical_set(reply, surface);
  }
  const bool has_function = state.form == maths::SurfaceForm::graph || state.has_level_surfaces;
  const bool is_constrained = has_function && spec.constraint;
  if (is_constrained) {
    report_lagrange_points(reply, spec, state, surface);
  }
  if (state.shows(Overlay::extrema) ? !state.shows(Overlay::constraint)
                                    : has_function && !is_constrained && !spec.domain.empty()) {
    report_extrema(reply, maths::find_extrema(surface));
  }
  if (probe) {
    report_probe(reply, surface, *probe);
  }
}

}  // namespace vitrine::exhibits
