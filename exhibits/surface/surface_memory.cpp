#include "exhibits/surface/surface_memory.hpp"

#include <algorithm>

#include "exhibits/surface/panels/slider_specs.hpp"

namespace vitrine::exhibits {
namespace {

// The visitor's formula gives way to a new one of the author's, who wants to see it.
SurfaceState with_visitors_formula(const SurfaceSpec& spec, const SurfaceMemory& memory) {
  const std::string text = memory.state.formula.text();
  const bool still_offered = spec.editable || text == memory.state.toured_formula ||
                             std::ranges::any_of(spec.presets, [&](const SurfacePreset& preset) {
                               return preset.formula && preset.formula->text() == text;
                             });
  if (!still_offered || text == spec.initial.formula.text() ||
      spec.initial.formula.text() != memory.spec->initial.formula.text()) {
    return spec.initial;
  }
  try {
    return with_formula(spec, spec.initial, maths::Formula(text, spec.declared));
  } catch (const std::exception&) {
    return spec.initial;  // it does not fit the new domain or ranges
  }
}

}  // namespace

SurfaceState resumed_state(const SurfaceSpec& spec, const SurfaceMemory& memory) {
  const SurfaceState& written = memory.spec->initial;
  const SurfaceState& left = memory.state;
  SurfaceState state = with_visitors_formula(spec, memory);
  if (spec.initial.show == written.show) {
    state.show = left.show;
  }
  if (spec.initial.levels == written.levels) {
    state.levels = left.levels;
  }
  state.see_through = left.see_through;
  state.toured_formula = left.toured_formula;

  const std::vector<SliderSpec> sliders = slider_specs(spec, state);
  for (const auto& [name, value] : left.values) {
    const auto first = written.values.find(name);
    if (!state.values.contains(name) || (first != written.values.end() && first->second == value)) {
      continue;
    }
    const auto slider = std::ranges::find(sliders, name, &SliderSpec::name);
    state.values[name] =
        slider == sliders.end() ? value : std::clamp(value, slider->scale.min, slider->scale.max);
  }
  return state;
}

}  // namespace vitrine::exhibits
