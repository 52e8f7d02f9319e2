#include "exhibits/surface/surface_spec.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/maths/analysis/ticks.hpp"

namespace vitrine::exhibits {
namespace {

maths::SurfaceDefinition definition_of(const SurfaceSpec& spec, const SurfaceState& state,
                                       int resolution) {
  return {state.formula, parameters_in(spec, state), ranges_for(spec, state), spec.domain,
          resolution};
}

double round_value_at(const maths::Range& range, double fraction) {
  const double step = maths::nice_step(range.max - range.min, 16);
  return std::round(std::lerp(range.min, range.max, fraction) / step) * step;
}

bool is_variable_of(maths::SurfaceForm form, const std::string& name) {
  return name == "x" || name == "y" || name == "z" ||
         (form == maths::SurfaceForm::parametric && (name == "u" || name == "v")) ||
         (form == maths::SurfaceForm::curve && name == "t");
}

}  // namespace

const std::vector<std::string>& overlay_names() {
  static const std::vector<std::string> names{
      "traces",  "tangent-plane", "levels",   "gradient",     "critical-points",   "constraint",
      "extrema", "tnb",           "velocity", "acceleration", "osculating-circle", "area-element"};
  return names;
}

std::string overlay_title(Overlay overlay) {
  constexpr std::array titles{
      "Traces",  "Tangent plane", "Levels",   "Gradient",     "Critical points",   "Constraint",
      "Extrema", "T, N and B",    "Velocity", "Acceleration", "Osculating circle", "Area element"};
  return titles.at(static_cast<std::size_t>(overlay));
}

std::optional<Overlay> overlay_named(std::string_view name) {
  const auto found = std::ranges::find(overlay_names(), name);
  return found == overlay_names().end()
             ? std::nullopt
             : std::optional(static_cast<Overlay>(found - overlay_names().begin()));
}

bool applies_to(Overlay overlay, maths::SurfaceForm form) {
  using enum maths::SurfaceForm;
  switch (overlay) {
    case Overlay::traces:
      return true;
    case Overlay::tangent_plane:
      return form != curve;
    case Overlay::levels:
    case Overlay::gradient:
    case Overlay::extrema:
      return form == graph || form == implicit;
    case Overlay::critical_points:
    case Overlay::constraint:
      return form == graph;
    case Overlay::area_element:
      return form == parametric;
    default:
      return form == curve;
  }
}

bool SurfaceState::can_show(Overlay overlay) const {
  return (!is_listed || objects.chief) &&
         (applies_to(overlay, form) || (overlay == Overlay::constraint && has_level_surfaces));
}

bool SurfaceState::has_point() const {
  return (shows(Overlay::tangent_plane) && form != maths::SurfaceForm::parametric) ||
         shows(Overlay::gradient) || shows(Overlay::critical_points) ||
         (shows(Overlay::constraint) && !has_level_surfaces);
}

glm::dvec3 SurfaceState::point() const {
  return {values.at(dial::point[0]), values.at(dial::point[1]), values.at(dial::point[2])};
}

void SurfaceState::set_point(const glm::dvec3& site) {
  for (int axis = 0; axis < 3; ++axis) {
    values[dial::point[axis]] = site[axis];
  }
}

std::vector<std::string> parameter_names(const SurfaceSpec& spec, const maths::Formula& formula) {
  std::vector<std::string> names = maths::parameters_of(formula);
  const maths::SurfaceForm form = maths::form_of(formula);
  const auto add_declared_in = [&](const maths::Formula& other) {
    for (const std::string& name : other.names()) {
      if (spec.declared.contains(name) && !is_variable_of(form, name) &&
          std::ranges::find(names, name) == names.end()) {
        names.push_back(name);
      }
    }
  };
  std::ranges::for_each(spec.domain, add_declared_in);
  if (spec.constraint) {
    add_declared_in(*spec.constraint);
  }
  std::ranges::for_each(spec.constraints, add_declared_in);
  std::ranges::for_each(spec.at, add_declared_in);
  return names;
}

std::vector<std::string> parameter_names(const SurfaceSpec& spec, const SurfaceState& state) {
  return state.is_listed ? state.objects.sliders : parameter_names(spec, state.formula);
}

bool has_banner(const SurfaceState& state) {
  return !state.is_listed || (state.objects.list.size() == 1 && state.objects.chief);
}

maths::SurfaceForm proportions_of(const SurfaceState& state) {
  if (!state.is_listed) {
    return state.form;
  }
  return state.objects.only_graphs ? maths::SurfaceForm::graph : maths::SurfaceForm::implicit;
}

maths::Range slider_range(const SurfaceSpec& spec, const std::string& parameter) {
  const auto found = spec.slider_ranges.find(parameter);
  return found == spec.slider_ranges.end()
             ? maths::Range{-default_slider_reach, default_slider_reach}
             : found->second;
}

maths::Parameters parameters_in(const SurfaceSpec& spec, const SurfaceState& state) {
  maths::Parameters parameters;
  for (const std::string& name : parameter_names(spec, state)) {
    parameters[name] = state.values.at(name);
  }
  return parameters;
}

double on_step(const SurfaceSpec& spec, const std::string& parameter, double value) {
  const auto found = spec.slider_steps.find(parameter);
  if (found == spec.slider_steps.end()) {
    return value;
  }
  const auto [size, from] = found->second;
  const maths::Range range = slider_range(spec, parameter);
  const double count = std::min(
      std::max(std::round((value - from) / size), std::ceil((range.min - from) / size - 1e-9)),
      std::floor((range.max - from) / size + 1e-9));
  // Dividing gives 0.3, where three times 0.1 does not.
  return std::min(std::max(from + (size < 1 ? count / (1 / size) : count * size), range.min),
                  range.max) +
         0.0;
}

void settle_dials(SurfaceState& state) {
  const auto keep_within = [&](const char* name, const maths::Range& range, double fraction) {
    const auto found = state.values.find(name);
    if (found == state.values.end() || found->second < range.min || found->second > range.max) {
      state.values[name] = round_value_at(range, fraction);
    }
  };
  for (int axis = 0; axis < 3; ++axis) {
    keep_within(dial::point[axis], state.home.along(axis), 0.7);
    keep_within(dial::trace[axis], state.home.along(axis), 0.5);
  }
  if (state.form == maths::SurfaceForm::graph) {
    keep_within(dial::level, state.home.along(2), 0.8);
  }
  state.values.try_emplace(dial::level, 1);
  state.values.try_emplace(dial::direction, 90);
  state.values.try_emplace(dial::top_view, 0);
}

SurfaceState with_formula(const SurfaceSpec& spec, SurfaceState state,
                          const maths::Formula& formula) {
  state.is_listed = false;
  state.objects = {};
  state.point_is_fixed = false;
  state.formula = formula;
  state.form = maths::form_of(formula);
  const std::vector<std::string> names = parameter_names(spec, formula);
  if (names.size() > max_parameters) {
    throw maths::FormulaError("there is room for " + std::to_string(max_parameters) +
                                  " parameters; put numbers in place of some",
                              1);
  }
  for (const std::string& name : names) {
    state.values.try_emplace(name, 1);
  }
  state.home_params = parameters_in(spec, state);
  const maths::Surface fitted(definition_of(spec, state, spec.resolution));
  state.home = fitted.box();
  state.has_level_surfaces = !fitted.levels().empty();
  settle_dials(state);
  return state;
}

maths::Ranges ranges_for(const SurfaceSpec& spec, const SurfaceState& state) {
  maths::Ranges ranges = spec.ranges;
  // They may have been meant for another form than the one that was typed.
  if (spec.editable && state.form == maths::SurfaceForm::implicit) {
    if (!ranges.z && parameters_in(spec, state).empty() &&
        maths::Surface({state.formula, {}, {}, spec.domain, spec.resolution}).quadric()) {
      return {};
    }
    ranges.z = ranges.z ? ranges.z : ranges.x;
  } else if (spec.editable && state.form != maths::SurfaceForm::graph) {
    ranges.x = ranges.y = ranges.z = std::nullopt;
  }
  return ranges;
}

maths::Surface surface_of(const SurfaceSpec& spec, const SurfaceState& state, int resolution) {
  maths::SurfaceDefinition definition = definition_of(spec, state, resolution);
  maths::Surface fitted(definition);
  const maths::Region box{glm::min(fitted.box().min, state.home.min),
                          glm::max(fitted.box().max, state.home.max)};
  if (box.min == fitted.box().min && box.max == fitted.box().max) {
    return fitted;
  }
  definition.ranges.x = box.along(0);
  definition.ranges.y = box.along(1);
  definition.ranges.z = box.along(2);
  return maths::Surface(definition);
}

maths::Function constraint_of(const SurfaceSpec& spec, const SurfaceState& state) {
  return maths::Function(*spec.constraint, parameters_in(spec, state), {"x", "y"});
}

}  // namespace vitrine::exhibits
