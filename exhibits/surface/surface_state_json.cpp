#include "exhibits/surface/surface_state_json.hpp"

#include <algorithm>

namespace vitrine::exhibits {
namespace {

/// Each under the key that it has while `formula` is shown.
void put_numbers(ExhibitState& values, const NamedValues& numbers, const SurfaceSpec& spec,
                 const maths::Formula& formula) {
  const std::vector<std::string> used = parameter_names(spec, formula);
  for (const auto& [name, value] : numbers) {
    const bool is_used = std::ranges::find(used, name) != used.end();
    const char* const group = is_used ? "params" : "unused_params";
    values[is_dial(name) ? "dials" : group][name] = value;
  }
}

}  // namespace

ExhibitChange preset_change(const SurfaceSpec& spec, const SurfacePreset& preset,
                            const maths::Formula& formula) {
  ExhibitChange change{.seconds = Easing::duration};
  put_numbers(change.values, preset.values, spec, preset.formula.value_or(formula));
  if (preset.formula) {
    change.values["formula"] = preset.formula->text();
  }
  if (preset.show) {
    change.values["show"] = overlays_json(*preset.show);
  }
  if (preset.levels) {
    change.values["levels"] = *preset.levels;
  }
  return change;
}

ExhibitState overlays_json(const std::set<Overlay>& show) {
  ExhibitState names = ExhibitState::array();
  for (const Overlay overlay : show) {
    names.push_back(overlay_names().at(static_cast<std::size_t>(overlay)));
  }
  return names;
}

ExhibitState surface_json(const SurfaceSpec& spec, const SurfaceState& state) {
  ExhibitState values{
      {"formula", state.formula.text()},
      {"tour_formula", state.toured_formula},
      {"refused_formula",
       state.refused_formula ? ExhibitState(*state.refused_formula) : ExhibitState()},
      {"params", ExhibitState::object()},
      {"unused_params", ExhibitState::object()},
      {"box_params", state.home_params},
      {"show", overlays_json(state.show)},
      {"levels", state.levels},
      {"see_through", state.see_through_chosen ? ExhibitState(state.see_through) : ExhibitState()}};
  put_numbers(values, state.values, spec, state.formula);
  // One that the visitor has left alone must follow the file at a reload.
  for (const auto& [name, first] : spec.initial.values) {
    if (values["unused_params"].contains(name) && state.values.at(name) == first) {
      values["unused_params"].erase(name);
    }
  }
  return values;
}

}  // namespace vitrine::exhibits
