#include "exhibits/surface/overlays/findings.hpp"

#include "exhibits/maths/analysis/constraint.hpp"
#include "exhibits/maths/analysis/critical_points.hpp"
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
}

void report_lagrange_points(json& reply, const SurfaceSpec& spec, const SurfaceState& state,
                            const maths::Surface& graph) {
  const maths::ConstrainedExtrema found =
      maths::find_constrained_extrema(graph, constraint_of(spec, state));
  json& points = reply["lagrange_points"] = json::array();
  for (const maths::LagrangePoint& point : found.points) {
    points.push_back(as_coordinates(point.position));
    points.back().update(
        {{"lambda", point.multiplier}, {"least", point.least}, {"greatest", point.greatest}});
  }
}

void report_probe(json& reply, const maths::Surface& surface, const maths::Probe& probe) {
  constexpr std::array tangencies{"plane", "undefined", "corner", "vertical"};
  json& point = reply["point"] = as_coordinates(probe.position);
  point["tangency"] = tangencies.at(static_cast<std::size_t>(probe.tangency));
  if (probe.tangency != maths::Tangency::plane) {
    return;
  }
  point["gradient"] = vector_json(probe.jet.gradient);
  if (surface.form() == maths::SurfaceForm::graph) {
    point["gradient"].erase(2);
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
  if (state.form == maths::SurfaceForm::graph && spec.constraint) {
    report_lagrange_points(reply, spec, state, surface);
  }
  if (probe) {
    report_probe(reply, surface, *probe);
  }
}

}  // namespace vitrine::exhibits
