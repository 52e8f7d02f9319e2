#include "exhibits/surface/slider_keys.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "exhibits/surface/formula_values.hpp"

namespace vitrine::exhibits {
namespace {

void take_step(const config::Table& slider, const std::string& name, const SliderStep& step,
               SurfaceSpec& spec) {
  const maths::Range range = slider_range(spec, name);
  const double length = range.max - range.min;
  if (step.size > length || step.size < 1e-9 * length || length <= 0) {
    slider["step"].error(
        fmt::format("this step does not fit the slider of \"{}\"; give one above 0 and up to {}",
                    name, length));
    return;
  }
  spec.slider_steps[name] = step;
  double& value = spec.declared[name];
  const double nearest = on_step(spec, name, value);
  if (slider["value"] && std::abs(nearest - value) > 1e-9 * step.size && value >= range.min &&
      value <= range.max) {
    slider["value"].error(
        fmt::format("\"{}\" starts between two steps; give a value such as {}", name, nearest));
  }
  value = nearest;
}

}  // namespace

void read_parameters(const config::Table& params, SurfaceSpec& spec) {
  for (const std::string& name : params.keys()) {
    const config::Value entry = params[name];
    const config::Table slider =
        entry.is_table() ? entry.table() : config::Table(params.diagnostics());
    const std::optional<double> min = read_quantity(slider["min"], params.diagnostics());
    const std::optional<double> max = read_quantity(slider["max"], params.diagnostics());
    const double value =
        read_quantity(entry.is_table() ? slider["value"] : entry, params.diagnostics())
            .value_or(std::min(std::max(1.0, min.value_or(1)), max.value_or(1e15)));
    const double reach = std::max(default_slider_reach, 2 * std::abs(value));
    const maths::Range range{min.value_or(-reach), max.value_or(reach)};
    if (range.min >= range.max) {
      entry.error(fmt::format("the slider of \"{}\" has no length; make min less than max", name));
    } else if (value < range.min || value > range.max) {
      entry.error(fmt::format("\"{}\" starts at {}, off its slider; give a value from {} to {}",
                              name, value, range.min, range.max));
    }
    spec.declared[name] = value;
    spec.slider_ranges[name] = range;
    if (const std::optional<double> step = read_quantity(slider["step"], params.diagnostics())) {
      take_step(slider, name, {*step, min.value_or(0)}, spec);
    }
  }
}

void warn_of_idle_parameters(const config::Table& params, const SurfaceSpec& spec) {
  std::vector<std::string> used = parameter_names(spec, spec.initial);
  for (const SurfacePreset& preset : spec.presets) {
    if (preset.formula) {
      std::ranges::copy(parameter_names(spec, *preset.formula), std::back_inserter(used));
    }
  }
  for (const std::string& name : params.keys()) {
    if (!spec.editable && std::ranges::find(used, name) == used.end()) {
      params[name].warning(fmt::format("the {} has no parameter \"{}\"; use it there, or remove it",
                                       spec.initial.is_listed ? "plot" : "formula", name));
    }
  }
}

}  // namespace vitrine::exhibits
