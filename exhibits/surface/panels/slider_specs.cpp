#include "exhibits/surface/panels/slider_specs.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/maths/analysis/ticks.hpp"
#include "exhibits/surface/drawing/sketch.hpp"
#include "exhibits/surface/notation.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

SliderScale scale_over(const maths::Range& range) {
  return {range.min, range.max};
}

RichText enlarged(RichText label) {
  for (TextRun& run : label) {
    run.style.scale = run.text.starts_with('$') ? 1.2F : 1;
  }
  return label;
}

SliderScale parameter_scale(const SurfaceSpec& spec, const std::string& name) {
  SliderScale scale = scale_over(slider_range(spec, name));
  const auto step = spec.slider_steps.find(name);
  // A slider counts its steps from 0. Any others are kept to by the state.
  if (step != spec.slider_steps.end() && std::fmod(step->second.from, step->second.size) == 0) {
    scale.step = step->second.size;
    scale.detent = scale.step * std::ceil(maths::nice_step(scale.max - scale.min, 7) / scale.step);
  }
  return scale;
}

maths::Range level_range(const SurfaceState& state) {
  if (state.form == maths::SurfaceForm::graph) {
    return state.home.along(2);
  }
  double reach = 4;
  for (const double level : state.levels) {
    reach = std::max(reach, 2 * std::abs(level));
  }
  return {-reach, reach};
}

}  // namespace

std::vector<SliderSpec> slider_specs(const SurfaceSpec& spec, const SurfaceState& state) {
  std::vector<SliderSpec> sliders;
  for (const std::string& name : parameter_names(spec, state)) {
    sliders.push_back({name, enlarged(notation("$" + maths::latex_name(name) + "$")),
                       parameter_scale(spec, name)});
  }
  const auto add = [&](const char* name, std::string_view label, int color,
                       const SliderScale& scale) {
    sliders.push_back({name, enlarged(notation(label, render::srgb(axis_rgb[color]))), scale});
  };
  for (int axis = 0; axis < 3 && state.shows(Overlay::traces); ++axis) {
    add(dial::trace[axis], spec.prompts("Trace ${axis}$", axis_names[axis]), axis,
        scale_over(state.home.along(axis)));
  }
  if (state.has_point() && !state.point_is_fixed && state.form == maths::SurfaceForm::graph &&
      !state.shows(Overlay::constraint)) {
    add(dial::point[0], "$x_0$", 0, scale_over(state.home.along(0)));
    add(dial::point[1], "$y_0$", 1, scale_over(state.home.along(1)));
  }
  if (state.shows(Overlay::gradient)) {
    add(dial::direction, "$θ$", 1, {.min = 0, .max = 360, .step = 1, .detent = 90});
    sliders.back().unit = "°";
  }
  if (state.shows(Overlay::levels)) {
    add(dial::level, spec.prompts("Level"), 2, scale_over(level_range(state)));
  }
  return sliders;
}

}  // namespace vitrine::exhibits
