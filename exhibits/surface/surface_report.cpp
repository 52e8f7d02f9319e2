#include "exhibits/surface/surface_report.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "exhibits/maths/analysis/constraint.hpp"
#include "exhibits/maths/analysis/critical_points.hpp"

namespace vitrine::exhibits {
namespace {

using nlohmann::json;

json as_list(const glm::dvec3& vector) {
  return json::array({vector.x, vector.y, vector.z});
}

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

void report_lagrange_points(json& reply, const SurfaceSpec& spec, const Drawing& drawing) {
  const maths::ConstrainedExtrema found =
      maths::find_constrained_extrema(drawing.surface, constraint_of(spec, drawing.state));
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
  point["gradient"] = as_list(probe.jet.gradient);
  if (surface.form() == maths::SurfaceForm::graph) {
    point["gradient"].erase(2);
  }
  point["normal"] = as_list(probe.normal);
  std::string equation;
  for (const maths::FormulaRun& run : maths::tangent_plane_equation(surface, probe)) {
    equation += run.text;
  }
  point["tangent_plane"] = equation;
}

}  // namespace

void report_drawing(json& reply, const SurfaceSpec& spec, const Drawing& drawing,
                    const glm::mat4& world_from_placement) {
  const glm::mat4 world_from_plot = world_from_placement * drawing.frame.placement();
  render::Box box;
  std::size_t triangles = 0;
  for (const render::Part& part : drawing.body) {
    triangles += part.mesh->triangle_count();
    for (const glm::vec3& position : part.mesh->positions) {
      box.include(glm::vec3(world_from_plot * glm::vec4(position, 1)));
    }
  }
  report_piece(reply, box, triangles);

  constexpr std::array forms{"graph", "implicit", "parametric", "curve"};
  const maths::Surface& surface = drawing.surface;
  const SurfaceState& state = drawing.state;
  reply["formula"] = state.formula.text();
  reply["read_as"] = state.formula.read_as();
  reply["form"] = forms.at(static_cast<std::size_t>(state.form));
  reply["params"] = json::object();
  for (const auto& [name, value] : parameters_in(spec, state)) {
    reply["params"][name] = value;
  }
  for (int axis = 0; axis < 3; ++axis) {
    reply["range"][axis_names[axis]] = {surface.box().min[axis], surface.box().max[axis]};
  }
  reply["show"] = json::array();
  for (const Overlay overlay : state.show) {
    reply["show"].push_back(overlay_names()[static_cast<std::size_t>(overlay)]);
  }
  reply["view"] = drawing.frame.is_map() ? "top" : "front";
  reply["classification"] =
      surface.quadric() ? json(maths::name_of(surface.quadric()->kind)) : json();
  if (state.form == maths::SurfaceForm::graph) {
    report_critical_set(reply, surface);
  }
  if (state.form == maths::SurfaceForm::graph && spec.constraint) {
    report_lagrange_points(reply, spec, drawing);
  }
  if (drawing.probe) {
    report_probe(reply, surface, *drawing.probe);
  }
}

void report_controls(json& reply, const SceneTree& tree, const LessonPanel& lesson,
                     const ControlPanel& controls, const std::optional<glm::vec3>& point) {
  const auto centre_of = [&](const Widget& widget) {
    return as_list(glm::vec3(tree.world_from(widget.id())[3]));
  };
  json& found = reply["controls"] = {{"sliders", json::object()}, {"buttons", json::object()}};
  for (const auto& [name, slider] : controls.sliders()) {
    found["sliders"][name] = {{"value", slider->value()},
                              {"knob", as_list(slider->knob_position(slider->value()))},
                              {"from", as_list(slider->knob_position(slider->scale().min))},
                              {"to", as_list(slider->knob_position(slider->scale().max))}};
  }
  for (const LessonPanel::Entry& entry : lesson.entries()) {
    found["buttons"][entry.title] = centre_of(entry.button);
  }
  if (controls.field() != nullptr) {
    found["field"] = centre_of(*controls.field());
  }
  if (point) {
    found["point"] = as_list(*point);
  }
}

void describe_drawing(Description& description, const SurfaceSpec& spec, const Drawing& drawing) {
  description.formula = drawing.state.formula;
  description.values = parameters_in(spec, drawing.state);
  description.conditions = spec.domain;
  if (const auto& quadric = drawing.surface.quadric()) {
    description.notes.push_back({{spec.prompts(maths::name_of(quadric->kind))}});
  }
  for (const std::shared_ptr<const Sketch>& layer : drawing.layers) {
    if (layer) {
      std::ranges::copy(layer->readouts, std::back_inserter(description.notes));
    }
  }
  // The same in every state, so that two stills can be compared.
  const float share = drawing.frame.is_map() ? 0.9F : spec.in_well ? 0.86F : 0.7F;
  description.half_view = glm::vec2(4.0F / 3, 1) * share * std::tan(design_fov / 2);
}

}  // namespace vitrine::exhibits
