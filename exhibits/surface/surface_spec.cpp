#include "exhibits/surface/surface_spec.hpp"

#include <algorithm>
#include <cmath>

#include "exhibits/maths/analysis/ticks.hpp"

namespace vitrine::exhibits {
namespace {

maths::SurfaceDefinition definition_of(const SurfaceSpec& spec, const SurfaceState& state,
                                       int resolution) {
  maths::Ranges ranges = spec.ranges;
  // The author's ranges may have been meant for another form than the one that was typed.
  if (spec.editable && state.form == maths::SurfaceForm::implicit) {
    maths::SurfaceDefinition fitted{
        state.formula, parameters_in(spec, state), {}, spec.domain, resolution};
    if (!ranges.z && fitted.parameters.empty() && maths::Surface(fitted).quadric()) {
      return fitted;
    }
    ranges.z = ranges.z ? ranges.z : ranges.x;
  } else if (spec.editable && state.form != maths::SurfaceForm::graph) {
    ranges.x = ranges.y = ranges.z = std::nullopt;
  }
  return {state.formula, parameters_in(spec, state), ranges, spec.domain, resolution};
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
  static const std::vector<std::string> names{"traces",   "tangent-plane",   "levels",
                                              "gradient", "critical-points", "constraint"};
  return names;
}

std::string overlay_title(Overlay overlay) {
  constexpr std::array titles{"Traces",   "Tangent plane",   "Levels",
                              "Gradient", "Critical points", "Constraint"};
  return titles.at(static_cast<std::size_t>(overlay));
}

bool applies_to(Overlay overlay, maths::SurfaceForm form) {
  const bool needs_graph = overlay == Overlay::critical_points || overlay == Overlay::constraint;
  return overlay == Overlay::traces || form == maths::SurfaceForm::graph ||
         (form == maths::SurfaceForm::implicit && !needs_graph);
}

bool SurfaceState::has_point() const {
  return shows(Overlay::tangent_plane) || shows(Overlay::gradient) ||
         shows(Overlay::critical_points) || shows(Overlay::constraint);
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
  return names;
}

maths::Range slider_range(const SurfaceSpec& spec, const std::string& parameter) {
  const auto found = spec.slider_ranges.find(parameter);
  return found == spec.slider_ranges.end()
             ? maths::Range{-default_slider_reach, default_slider_reach}
             : found->second;
}

maths::Parameters parameters_in(const SurfaceSpec& spec, const SurfaceState& state) {
  maths::Parameters parameters;
  for (const std::string& name : parameter_names(spec, state.formula)) {
    parameters[name] = state.values.at(name);
  }
  return parameters;
}

SurfaceState with_formula(const SurfaceSpec& spec, SurfaceState state,
                          const maths::Formula& formula) {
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
  state.home = maths::Surface(definition_of(spec, state, spec.resolution)).box();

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
  return state;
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
