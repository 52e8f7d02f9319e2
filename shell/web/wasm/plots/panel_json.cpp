#include "shell/web/wasm/plots/panel_json.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "exhibits/handout/html.hpp"
#include "exhibits/handout/latex_html.hpp"
#include "exhibits/maths/analysis/ticks.hpp"
#include "exhibits/surface/drawing/legibility.hpp"
#include "exhibits/surface/notation.hpp"
#include "exhibits/surface/panels/banner.hpp"
#include "exhibits/surface/panels/object_words.hpp"
#include "exhibits/surface/panels/slider_specs.hpp"
#include "exhibits/surface/world_json.hpp"
#include "render/color.hpp"

namespace vitrine::web {
namespace {

using namespace exhibits;
using nlohmann::json;

json runs_json(const RichText& text, Theme theme) {
  json runs = json::array();
  for (const TextRun& run : legible(text, theme)) {
    runs.push_back({{"html", rich_html({run})},
                    {"color", run.style.color ? css_color(*run.style.color) : ""}});
  }
  return runs;
}

json sliders_json(const SurfaceSpec& spec, const SurfaceState& state, Theme theme) {
  json sliders = json::array();
  for (const SliderSpec& slider : slider_specs(spec, state)) {
    const SliderScale& scale = slider.scale;
    const auto own = spec.slider_steps.find(slider.name);
    const SliderStep step =
        own != spec.slider_steps.end() ? own->second : SliderStep{scale.chosen_step()};
    const double value = state.values.at(slider.name);
    sliders.push_back(
        {{"name", slider.name},
         {"label", runs_json(slider.label, theme)},
         // An input counts its steps from its least value.
         {"min", step.from + step.size * std::floor((scale.min - step.from) / step.size + 1e-9)},
         {"max", step.from + step.size * std::ceil((scale.max - step.from) / step.size - 1e-9)},
         {"step", step.size},
         {"value", value},
         {"shown", figure(value, scale.max - scale.min) + slider.unit},
         {"playing", state.playing.contains(slider.name)}});
  }
  return sliders;
}

json choices_json(const SurfaceExhibit& plot) {
  json choices = json::array();
  for (const LessonPanel::Entry& entry : plot.lesson().entries()) {
    const Overlay* const overlay = std::get_if<Overlay>(&entry.choice);
    choices.push_back({{"title", text_html(entry.title)},
                       {"isPreset", std::holds_alternative<const SurfacePreset*>(entry.choice)},
                       {"selected", entry.button.selected()},
                       {"possible", overlay == nullptr || plot.state().can_show(*overlay)}});
  }
  return choices;
}

json legend_json(const SurfaceSpec& spec, const Drawing& drawing, Theme theme) {
  json legend = json::array();
  for (std::size_t index = 0; index < drawing.state.objects.list.size(); ++index) {
    const maths::ObjectResult& object = drawing.plot.objects.at(index);
    json row{{"id", object.id},
             {"color", css_color(line_color(render::srgb(object.tint.rgb), theme))},
             {"hidden", object.hidden},
             {"edited", object.id == drawing.state.objects.edited},
             {"lines", json::array()}};
    for (const std::string& line :
         legend_lines(drawing.state.objects.list[index], object, spec.prompts)) {
      row["lines"].push_back(text_html(line));
    }
    if (object.key && object.key->colors.size() > 1) {
      row["key"]["greatest"] = maths::display_number(object.key->greatest);
      for (const std::uint32_t rgb : object.key->colors) {
        row["key"]["colors"].push_back(css_color(render::srgb(rgb)));
      }
    }
    legend.push_back(std::move(row));
  }
  return legend;
}

/// Those that are dragged and have no sliders. The amber point has no id.
json points_json(const SurfaceExhibit& plot, const Drawing& drawing) {
  json points = json::array();
  const maths::Region& box = drawing.plot.box;
  const auto add = [&](const std::string& id, const glm::dvec3& at, bool planar) {
    points.push_back({{"id", id},
                      {"at", vector_json(at)},
                      {"dimensions", planar ? 2 : 3},
                      {"min", vector_json(box.min)},
                      {"max", vector_json(box.max)},
                      {"step", maths::nice_step(std::min(box.size().x, box.size().y), 50)}});
  };
  for (const maths::ObjectResult& object : drawing.plot.objects) {
    if (object.draggable && !object.hidden && object.point) {
      add(object.id, *object.point, object.planar);
    }
  }
  if (drawing.probe && !plot.controls().sliders().contains(dial::point[0])) {
    add("", drawing.state.point(), drawing.state.form == maths::SurfaceForm::graph);
  }
  return points;
}

}  // namespace

json panel_json(const SurfaceExhibit& plot, Theme theme) {
  const SurfaceSpec& spec = plot.spec();
  const glm::dvec2 angles = plot.nodes().angles();
  json panel{{"problem", plot.problem()},     {"sliders", sliders_json(spec, plot.state(), theme)},
             {"choices", choices_json(plot)}, {"legend", json::array()},
             {"points", json::array()},       {"readouts", json::array()}};
  if (const TextField* const field = plot.controls().field()) {
    panel["editor"] = {{"text", field->text()},
                       {"edited", plot.state().objects.edited},
                       {"longest", maths::max_formula_length}};
  }
  for (const RichText& line : plot.readouts()) {
    panel["readouts"].push_back(runs_json(line, theme));
  }
  const Drawing* const drawing = plot.drawing();
  if (drawing == nullptr) {
    return panel;
  }
  if (has_banner(drawing->state) && !drawing->plot.objects.front().hidden) {
    panel["equation"] = {{"html", rich_html(banner_equation(spec, *drawing))},
                         {"remark", banner_remark(*drawing, spec.prompts)}};
  }
  if (!drawing->frame.is_map()) {
    panel["camera"] = {{"azimuth", std::round(std::remainder(angles.x, 360))},
                       {"elevation", std::round(angles.y)}};
  }
  panel["legend"] = legend_json(spec, *drawing, theme);
  panel["points"] = points_json(plot, *drawing);
  return panel;
}

}  // namespace vitrine::web
