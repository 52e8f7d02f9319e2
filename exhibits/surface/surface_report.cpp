#include "exhibits/surface/surface_report.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "exhibits/maths/plot/plot_json.hpp"
#include "exhibits/surface/overlays/findings.hpp"
#include "exhibits/surface/panels/object_words.hpp"
#include "exhibits/surface/surface_state_json.hpp"
#include "exhibits/surface/world_json.hpp"

namespace vitrine::exhibits {
namespace {

using nlohmann::json;

void include_parts(render::Box& box, std::size_t& triangles, const std::vector<render::Part>& parts,
                   const glm::mat4& world_from_plot) {
  for (const render::Part& part : parts) {
    triangles += part.mesh->triangle_count();
    const glm::mat4 world = world_from_plot * part.transform;
    for (const glm::vec3& position : part.mesh->positions) {
      box.include(glm::vec3(world * glm::vec4(position, 1)));
    }
  }
}

void report_extent(json& reply, const Drawing& drawing, const glm::mat4& world_from_plot) {
  render::Box box;
  std::size_t triangles = 0;
  for (const DrawnObject& object : drawing.objects) {
    for (const Sketch* sketch : {object.surface.get(), object.body.get()}) {
      if (sketch != nullptr) {
        include_parts(box, triangles, sketch->parts, world_from_plot);
      }
    }
  }
  report_piece(reply, box, triangles);
}

void report_formula(json& reply, const DrawnObject& object) {
  constexpr std::array forms{"graph", "implicit", "parametric", "curve"};
  const SurfaceState& state = object.view.state;
  reply["formula"] = state.formula.text();
  reply["read_as"] = state.formula.read_as();
  reply["form"] = forms.at(static_cast<std::size_t>(state.form));
  reply["show"] = overlays_json(state.show);
  report_findings(reply, *object.view.spec, state, object.source.surface->surface, object.probe);
}

}  // namespace

void report_drawing(json& reply, const SurfaceSpec& spec, const Drawing& drawing,
                    const glm::mat4& world_from_placement) {
  report_extent(reply, drawing, world_from_placement * drawing.frame.placement());
  reply["params"] = json(parameters_in(spec, drawing.state));
  for (int axis = 0; axis < 3; ++axis) {
    reply["range"][axis_names[axis]] = {drawing.plot.box.min[axis], drawing.plot.box.max[axis]};
  }
  reply["view"] = drawing.frame.is_map() ? "top" : "front";
  reply["objects"] = maths::report_objects(drawing.plot);
  for (const DrawnObject& object : drawing.objects) {
    if (object.source.surface) {
      json found;
      report_formula(found, object);
      reply["objects"][object.source.id].update(found);
      if (!drawing.state.is_listed) {
        reply.update(found);
      }
    }
  }
}

void report_controls(json& reply, const SceneTree& tree, const LessonPanel& lesson,
                     const ControlPanel& controls, const std::optional<glm::vec3>& point) {
  const auto centre_of = [&](const Widget& widget) { return place_json(tree, widget.id()); };
  json& found = reply["controls"] = {{"sliders", json::object()}, {"buttons", json::object()}};
  for (const auto& [name, slider] : controls.sliders()) {
    found["sliders"][name] = {{"value", slider->value()},
                              {"knob", vector_json(slider->knob_position(slider->value()))},
                              {"from", vector_json(slider->knob_position(slider->scale().min))},
                              {"to", vector_json(slider->knob_position(slider->scale().max))}};
  }
  for (const LessonPanel::Entry& entry : lesson.entries()) {
    found["buttons"][entry.title] = centre_of(entry.button);
  }
  if (controls.field() != nullptr) {
    found["field"] = centre_of(*controls.field());
  }
  if (point) {
    found["point"] = vector_json(*point);
  }
  controls.report(reply);
}

void describe_drawing(Description& description, const SurfaceSpec& spec, const Drawing& drawing) {
  description.values = parameters_in(spec, drawing.state);
  if (!drawing.state.is_listed) {
    description.formula = drawing.state.formula;
    description.conditions = spec.domain;
    if (const auto& quadric = drawing.surface.quadric()) {
      description.notes.push_back({{spec.prompts(maths::shown_name_of(*quadric))}});
    }
  }
  for (std::size_t index = 0; index < drawing.plot.objects.size(); ++index) {
    const maths::ObjectResult& object = drawing.plot.objects[index];
    if (object.hidden) {
      continue;
    }
    for (const std::string& line :
         drawing.state.is_listed
             ? legend_lines(drawing.state.objects.list[index], object, spec.prompts)
             : readout_lines(object, spec.prompts)) {
      description.notes.push_back({{line}});
    }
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
