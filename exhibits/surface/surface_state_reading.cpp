#include <algorithm>

#include <fmt/format.h>

#include "config/names.hpp"
#include "config/numbers.hpp"
#include "exhibits/base/state_reader.hpp"
#include "exhibits/surface/object_state_reading.hpp"
#include "exhibits/surface/panels/slider_specs.hpp"
#include "exhibits/surface/plot_description.hpp"
#include "exhibits/surface/surface_state_json.hpp"
#include "exhibits/surface/typed_objects.hpp"

namespace vitrine::exhibits {
namespace {

constexpr double furthest_dial = 1e31;  // beyond any box

bool is_offered(const SurfaceSpec& spec, const SurfaceState& state, const std::string& text) {
  return spec.editable || text == spec.initial.formula.text() || text == state.formula.text() ||
         text == state.toured_formula ||
         std::ranges::any_of(spec.presets, [&](const SurfacePreset& preset) {
           return preset.formula && preset.formula->text() == text;
         });
}

double parameter_within_range(const SurfaceSpec& spec, const StateReader& numbers,
                              const std::string& name) {
  if (is_dial(name)) {
    numbers[name].refuse(fmt::format("\"{}\" is no parameter; put it under `dials`", name));
  }
  const maths::Range range = slider_range(spec, name);
  return numbers[name].number(range.min, range.max);
}

maths::Parameters box_parameters(const SurfaceSpec& spec, const StateReader& box_params) {
  maths::Parameters fitted_for;
  for (const std::string& name : box_params.keys()) {
    fitted_for[name] = parameter_within_range(spec, box_params, name);
  }
  return fitted_for;
}

/// Calls `fit` with the sliders at `box_params`, and puts them back.
template <typename Fit>
void refit(const SurfaceSpec& spec, SurfaceState& state, const StateReader& box_params,
           const Fit& fit) {
  const maths::Parameters fitted_for = box_parameters(spec, box_params);
  SurfaceState fitted = state;
  for (const auto& [name, value] : fitted_for) {
    fitted.values[name] = value;
  }
  fit(fitted);
  for (const auto& entry : fitted_for) {
    if (const auto before = state.values.find(entry.first); before != state.values.end()) {
      fitted.values[entry.first] = before->second;
    } else if (!fitted.home_params.contains(entry.first)) {
      fitted.values.erase(entry.first);
    }
  }
  state = std::move(fitted);
}

void change_formula(const SurfaceSpec& spec, SurfaceState& state, const StateReader& formula,
                    const StateReader& box_params) {
  const std::string text = formula ? formula.text() : state.formula.text();
  if (spec.initial.is_listed) {
    formula.refuse("this exhibit draws a list of objects; change `draw` instead");
  }
  if (!is_offered(spec, state, text)) {
    formula.refuse("this exhibit does not offer that formula; make it `editable`, or add a preset");
  }
  if (box_params && !state.is_listed && text == state.formula.text() &&
      box_parameters(spec, box_params) == state.home_params) {
    return;
  }
  refit(spec, state, box_params, [&](SurfaceState& fitted) {
    if (const std::optional<FormulaFault> fault = try_new_formula(spec, fitted, text)) {
      (formula ? formula : box_params).refuse(fault->message);
    }
  });
}

void change_list(const SurfaceSpec& spec, SurfaceState& state, const ExhibitChange& change,
                 const StateReader& box_params) {
  std::vector<maths::PlotObject> list = listed_in(spec, state, change);
  if (state.is_listed && list == state.objects.list &&
      (!box_params || box_parameters(spec, box_params) == state.home_params)) {
    return;
  }
  refit(spec, state, box_params, [&](SurfaceState& fitted) {
    try {
      fitted = with_objects(spec, fitted, list);
    } catch (const maths::PlotError& error) {
      const StateReader draw = StateReader(change)["draw"];
      (draw ? draw : box_params).refuse(maths::with_place(error, {list}));
    }
  });
}

void change_overlays(const SurfaceSpec& spec, SurfaceState& state, const StateReader& values) {
  const std::vector<std::string>& names = overlay_names();
  if (values["show"]) {
    state.show.clear();
    for (const StateReader& item : values["show"].list(0, names.size())) {
      const auto name = std::ranges::find(names, item.text());
      if (name == names.end()) {
        item.refuse(fmt::format("there is no overlay \"{}\"; {}", item.text(),
                                config::suggest_name(item.text(), names)));
      }
      state.show.insert(static_cast<Overlay>(name - names.begin()));
    }
    if (state.show.contains(Overlay::constraint) && !has_constraint(spec, state)) {
      values["show"].refuse("there is no constraint to show; add one to the exhibit");
    }
  }
  if (values["levels"]) {
    state.levels.clear();
    for (const StateReader& item : values["levels"].list(0, max_levels)) {
      state.levels.push_back(item.number(-largest_quantity, largest_quantity));
    }
  }
  if (const StateReader chosen = values["see_through"]) {
    state.see_through_chosen = !chosen.is_null();
    state.see_through = state.see_through_chosen && chosen.boolean();
  }
}

void change_numbers(const SurfaceSpec& spec, SurfaceState& state, const ExhibitChange& change) {
  const StateReader values(change);
  const std::vector<SliderSpec> sliders = slider_specs(spec, state);
  for (const std::string& name : values["unused_params"].keys()) {
    state.values[name] = parameter_within_range(spec, values["unused_params"], name);
  }
  for (const std::string& name : values["dials"].keys()) {
    const StateReader value = values["dials"][name];
    if (!is_dial(name) || !state.values.contains(name)) {
      value.refuse(fmt::format("a surface has no dial \"{}\"; remove it", name));
    }
    // A preset may put the point off its slider, so only the nearest is held to that.
    const auto slider = std::ranges::find(sliders, name, &SliderSpec::name);
    if (change.nearest && slider != sliders.end()) {
      state.values[name] = value.number(slider->scale.min, slider->scale.max);
    } else {
      state.values[name] =
          name == dial::top_view ? value.number(0, 1) : value.number(-furthest_dial, furthest_dial);
    }
  }
  for (const std::string& name : values["params"].keys()) {
    const StateReader value = values["params"][name];
    const auto slider = std::ranges::find(sliders, name, &SliderSpec::name);
    if (slider == sliders.end()) {
      std::vector<std::string> known;
      std::ranges::transform(sliders, std::back_inserter(known), &SliderSpec::name);
      value.refuse(fmt::format(
          "\"{}\" has no slider \"{}\"; {}", change.exhibit, name,
          known.empty() ? "its formula has no parameters" : config::suggest_name(name, known)));
    }
    const config::Bounds ends{slider->scale.min, slider->scale.max};
    if (!change.nearest && !ends.contains(value.number())) {
      value.refuse(fmt::format("{} is off the slider of \"{}\"; give a value from {} to {}",
                               value.number(), name, slider->scale.min, slider->scale.max));
    }
    state.values[name] = on_step(spec, name, value.number(slider->scale.min, slider->scale.max));
  }
}

}  // namespace

std::optional<FormulaFault> try_new_formula(const SurfaceSpec& spec, SurfaceState& state,
                                            std::string_view text) {
  try {
    state = with_formula(spec, state, maths::Formula(text, spec.declared));
    return std::nullopt;
  } catch (const maths::DomainError& error) {
    return {{fmt::format("the exhibit's domain does not fit this formula: {}", error.what())}};
  } catch (const maths::FormulaError& error) {
    return {
        {fmt::format("at character {}: {}", error.position(), error.what()), error.position() - 1}};
  } catch (const std::invalid_argument& error) {
    return {{error.what()}};
  }
}

std::optional<FormulaFault> try_typing(const SurfaceSpec& spec, SurfaceState& state,
                                       std::string_view text) {
  if (!state.is_listed) {
    return try_new_formula(spec, state, text);
  }
  try {
    state = with_typed_object(spec, state, text);
    return std::nullopt;
  } catch (const maths::PlotError& error) {
    return typing_fault(state, text, error);
  }
}

SurfaceState changed_surface(const SurfaceSpec& spec, SurfaceState state,
                             const ExhibitChange& change) {
  const StateReader values(change);
  values.allow_only({"formula", "tour_formula", "refused_formula", "params", "unused_params",
                     "box_params", "dials", "show", "levels", "see_through", "draw", "hidden",
                     "points", "edited", "camera", "playing", "keypad"});
  if (change.from_start) {
    state = spec.initial;
  }
  if (values["tour_formula"]) {
    state.toured_formula = values["tour_formula"].text();
  }
  // After a reload the box is fitted anew, and the field shows the formula that is drawn.
  const ExhibitState nothing = ExhibitState::object();
  const StateReader exact = change.nearest ? StateReader(nothing) : values;
  const bool gives_list = values["draw"] && !values["draw"].is_null();
  if (gives_list || (state.is_listed && !values["formula"] && exact["box_params"])) {
    change_list(spec, state, change, exact["box_params"]);
    state.refused_formula.reset();
  } else if (values["formula"] || exact["box_params"]) {
    change_formula(spec, state, values["formula"], exact["box_params"]);
    state.refused_formula.reset();
  }
  change_overlays(spec, state, values);
  change_numbers(spec, state, change);
  change_objects(state, values);
  change_camera(state.camera, values["camera"]);
  change_playing(spec, state, values);
  state.shows_keypad = values["keypad"].boolean_or(state.shows_keypad) && spec.editable;
  if (const StateReader refused = exact["refused_formula"]) {
    state.refused_formula = refused.is_null() ? std::nullopt : std::optional(refused.text());
  }
  return state;
}

}  // namespace vitrine::exhibits
