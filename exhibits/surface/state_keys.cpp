#include "exhibits/surface/state_keys.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "config/names.hpp"
#include "exhibits/surface/formula_values.hpp"
#include "exhibits/surface/panels/slider_specs.hpp"

namespace vitrine::exhibits {

std::optional<std::set<Overlay>> read_overlays(const config::Value& value, maths::SurfaceForm form,
                                               const SurfaceSpec& spec) {
  if (!value) {
    return std::nullopt;
  }
  std::set<Overlay> overlays;
  for (const config::Value& item : value.list()) {
    const std::optional<std::string> name = item.choice(overlay_names());
    if (!name) {
      continue;
    }
    const auto overlay =
        static_cast<Overlay>(std::ranges::find(overlay_names(), *name) - overlay_names().begin());
    if (overlay == Overlay::constraint && !spec.constraint) {
      item.error("there is no constraint to show; add one, such as constraint = 'x^2 + y^2 = 1'");
    } else if (!applies_to(overlay, form)) {
      item.warning(fmt::format(
          "\"{}\" is not shown on this kind of surface; write it as z = f(x, y){}", *name,
          applies_to(overlay, maths::SurfaceForm::implicit) ? " or as an equation in x, y, z"
                                                            : ""));
    } else {
      overlays.insert(overlay);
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
  if (const auto formula = read_formula(source, spec.declared, step.diagnostics())) {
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
  SliderRanges sliders;
  for (const SliderSpec& slider : slider_specs(spec, state)) {
    sliders[slider.name] = {slider.scale.min, slider.scale.max};
  }
  read_slider_values(step, sliders, state.values);
  return state;
}

}  // namespace vitrine::exhibits
