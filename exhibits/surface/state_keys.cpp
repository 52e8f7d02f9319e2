#include "exhibits/surface/state_keys.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "config/names.hpp"
#include "exhibits/surface/formula_values.hpp"
#include "exhibits/surface/panels/slider_specs.hpp"
#include "exhibits/surface/plot_description.hpp"

namespace vitrine::exhibits {
namespace {

const char* advice_on_form(Overlay overlay) {
  using enum maths::SurfaceForm;
  if (applies_to(overlay, graph)) {
    return applies_to(overlay, implicit) ? "write it as z = f(x, y) or as an equation in x, y, z"
                                         : "write it as z = f(x, y)";
  }
  return applies_to(overlay, curve) ? "write it as a curve in t" : "write it in u and v";
}

}  // namespace

std::optional<std::set<Overlay>> read_overlays(const config::Value& value,
                                               std::optional<maths::SurfaceForm> form,
                                               const SurfaceSpec& spec) {
  if (!value) {
    return std::nullopt;
  }
  std::set<Overlay> overlays;
  for (const config::Value& item : value.list()) {
    const std::string name = item.choice(overlay_names()).value_or("");
    const std::optional<Overlay> overlay = overlay_named(name);
    if (!overlay) {
      continue;
    }
    if (spec.initial.is_listed && !spec.initial.objects.chief && !spec.editable) {
      item.error("this plot has no `formula` object to show it on; remove it, or use `reveal`");
    } else if (overlay == Overlay::constraint && !has_constraint(spec, spec.initial)) {
      item.error("there is no constraint to show; add one, such as constraint = 'x^2 + y^2 = 1'");
    } else if (form && !applies_to(*overlay, *form) &&
               (overlay != Overlay::constraint || form != maths::SurfaceForm::implicit)) {
      item.warning(fmt::format("\"{}\" is not shown on this kind of surface; {}", name,
                               advice_on_form(*overlay)));
    } else {
      overlays.insert(*overlay);
    }
  }
  return overlays;
}

std::optional<std::vector<double>> read_levels(const config::Table& table) {
  const config::Value value = table["levels"];
  if (!value) {
    return std::nullopt;
  }
  const std::vector<config::Value> items = value.list();
  if (items.size() > max_levels) {
    value.error(fmt::format("there are {} levels; give at most {}", items.size(), max_levels));
    return std::nullopt;
  }
  std::vector<double> levels;
  levels.reserve(items.size());
  for (const config::Value& item : items) {
    levels.push_back(read_quantity(item, table.diagnostics()).value_or(0));
  }
  return levels;
}

void read_dials(const config::Table& table, NamedValues& values) {
  const std::vector<config::Value> point = table["point"].list();
  if (point.size() == 2 || point.size() == 3) {
    for (std::size_t axis = 0; axis < point.size(); ++axis) {
      values[dial::point[axis]] = read_quantity(point[axis], table.diagnostics()).value_or(0);
    }
  } else if (table["point"]) {
    table["point"].error("a point has two or three numbers; write it as [x, y] or [x, y, z]");
  }
  if (const std::optional<std::string> view = table["view"].choice({"front", "top"})) {
    values[dial::top_view] = *view == "top" ? 1 : 0;
  }
}

void read_view(const config::Table& table, PlotCamera& camera, NamedValues& values) {
  const config::Table angles = table["camera"].table();
  const std::optional<double> azimuth = angles["azimuth"].number({-360, 360});
  const std::optional<double> elevation = angles["elevation"].number({-90, 90});
  camera = {azimuth ? azimuth : camera.azimuth, elevation ? elevation : camera.elevation};
  if ((azimuth || elevation) && !table["view"]) {
    values[dial::top_view] = 0;
  }
}

void read_visibility(const config::Table& table, const SurfaceState& state,
                     std::map<std::string, bool, std::less<>>& hidden) {
  std::vector<std::string> ids;
  ids.reserve(state.objects.list.size());
  for (std::size_t index = 0; index < state.objects.list.size(); ++index) {
    ids.push_back(id_in(state.objects.list, index));
  }
  std::set<std::string> revealed;
  for (const bool hides : {false, true}) {
    for (const config::Value& item : table[hides ? "hide" : "reveal"].list()) {
      const std::optional<std::string> id = item.as_text();
      if (!id) {
        continue;
      }
      if (!state.objects.hidden.contains(*id)) {
        item.error(fmt::format("there is no object \"{}\"; {}", *id,
                               ids.empty() ? "list the exhibit's objects under `draw`"
                                           : config::suggest_name(*id, ids)));
      } else if (hides && revealed.contains(*id)) {
        item.error(fmt::format("\"{}\" is revealed here too; take it out of one list", *id));
      } else {
        hidden[*id] = hides;
        revealed.insert(hides ? "" : *id);
      }
    }
  }
}

std::optional<maths::Formula> read_new_formula(const config::Table& table,
                                               const SurfaceSpec& spec) {
  if (table["formula"] && spec.initial.is_listed) {
    table["formula"].error(
        "this exhibit has a `draw` list; add the formula there with hidden = true, and `reveal` it "
        "here");
    return std::nullopt;
  }
  return read_formula(table["formula"], spec.declared, table.diagnostics());
}

void read_slider_values(const config::Table& table, const SliderRanges& sliders,
                        NamedValues& values) {
  const config::Table params = table["params"].table();
  for (const std::string& name : params.keys()) {
    const std::optional<double> value = read_quantity(params[name], table.diagnostics());
    const auto slider = sliders.find(name);
    if (slider == sliders.end()) {
      std::vector<std::string> names;
      std::ranges::transform(sliders, std::back_inserter(names),
                             [](const auto& entry) { return entry.first; });
      params[name].error(
          fmt::format("the formula has no parameter \"{}\"; {}", name,
                      names.empty() ? "remove it" : config::suggest_name(name, names)));
    } else if (const auto [min, max] = slider->second; value && (*value < min || *value > max)) {
      params[name].error(fmt::format("{} is off the slider of \"{}\"; give a value from {} to {}",
                                     *value, name, min, max));
    } else if (value) {
      values[name] = *value;
    }
  }
}

SurfaceState read_surface_step(const config::Table& step, const SurfaceSpec& spec,
                               SurfaceState state) {
  const config::Value source = step["formula"];
  if (const auto formula = read_new_formula(step, spec)) {
    try {
      state = with_formula(spec, state, *formula);
      state.toured_formula = formula->text();
    } catch (const maths::DomainError& error) {
      source.error(fmt::format("the exhibit's domain does not fit this formula: {}", error.what()));
    } catch (const maths::FormulaError& error) {
      report_formula_error(source, error, step.diagnostics());
    } catch (const std::invalid_argument& error) {
      source.error(error.what());
    }
  }
  state.show = read_overlays(step["show"], state.form, spec).value_or(state.show);
  state.levels = read_levels(step).value_or(state.levels);
  read_dials(step, state.values);
  read_view(step, state.camera, state.values);
  read_visibility(step, state, state.objects.hidden);
  SliderRanges sliders;
  for (const SliderSpec& slider : slider_specs(spec, state)) {
    sliders[slider.name] = {slider.scale.min, slider.scale.max};
  }
  read_slider_values(step, sliders, state.values);
  return state;
}

}  // namespace vitrine::exhibits
