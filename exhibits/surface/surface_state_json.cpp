#include "exhibits/surface/surface_state_json.hpp"

#include <algorithm>

#include "exhibits/maths/plot/plot_json.hpp"
#include "exhibits/surface/plot_description.hpp"

namespace vitrine::exhibits {
namespace {

/// Each under the key that it has while the parameters in `used` are shown.
void put_numbers(ExhibitState& values, const NamedValues& numbers,
                 const std::vector<std::string>& used) {
  for (const auto& [name, value] : numbers) {
    const bool is_used = std::ranges::find(used, name) != used.end();
    const char* const group = is_used ? "params" : "unused_params";
    values[is_dial(name) ? "dials" : group][name] = value;
  }
}

ExhibitState angle_json(const std::optional<double>& angle) {
  return angle ? ExhibitState(*angle) : ExhibitState();
}

}  // namespace

ExhibitChange preset_change(const SurfaceSpec& spec, const SurfacePreset& preset,
                            const maths::Formula& formula) {
  ExhibitChange change{.seconds = Easing::duration};
  put_numbers(change.values, preset.values,
              spec.initial.is_listed ? spec.initial.objects.sliders
                                     : parameter_names(spec, preset.formula.value_or(formula)));
  if (!preset.hidden.empty()) {
    change.values["hidden"] = preset.hidden;
  }
  if (preset.camera.azimuth) {
    change.values["camera"]["azimuth"] = *preset.camera.azimuth;
  }
  if (preset.camera.elevation) {
    change.values["camera"]["elevation"] = *preset.camera.elevation;
  }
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

ExhibitChange objects_change(const SurfaceState& state) {
  ExhibitChange change{.values = {{"draw", ExhibitState::array()},
                                  {"hidden", state.objects.hidden},
                                  {"points", ExhibitState::object()},
                                  {"edited", state.objects.edited},
                                  {"show", overlays_json(state.show)},
                                  {"levels", state.levels}}};
  for (const maths::PlotObject& object : state.objects.list) {
    change.values["draw"].push_back(maths::object_to_json(object));
    if (object.drag) {
      change.values["points"][id_in(state.objects.list, change.values["draw"].size() - 1)] =
          nullptr;
    }
  }
  for (const auto& [id, point] : state.objects.points) {
    change.values["points"][id] = {point.x, point.y, point.z};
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
  values["camera"] = {{"azimuth", angle_json(state.camera.azimuth)},
                      {"elevation", angle_json(state.camera.elevation)}};
  values["playing"] = state.playing;
  if (spec.editable) {
    values["keypad"] = state.shows_keypad;
  }
  if (state.is_listed) {
    values.erase("formula");
    values.update(objects_change(state).values);
  } else if (spec.editable) {
    values.update({{"draw", nullptr},
                   {"hidden", ExhibitState::object()},
                   {"points", ExhibitState::object()},
                   {"edited", ""}});
  }
  put_numbers(values, state.values, parameter_names(spec, state));
  // One that the visitor has left alone must follow the file at a reload.
  for (const auto& [name, first] : spec.initial.values) {
    if (values["unused_params"].contains(name) && state.values.at(name) == first) {
      values["unused_params"].erase(name);
    }
  }
  return values;
}

}  // namespace vitrine::exhibits
