#include "exhibits/surface/object_state_reading.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "exhibits/maths/plot/plot_json.hpp"
#include "exhibits/surface/panels/slider_specs.hpp"
#include "exhibits/surface/plot_description.hpp"

namespace vitrine::exhibits {
namespace {

const maths::PlotObject& object_named(const SurfaceState& state, const std::string& id,
                                      const StateReader& source) {
  for (std::size_t index = 0; index < state.objects.list.size(); ++index) {
    if (id_in(state.objects.list, index) == id) {
      return state.objects.list[index];
    }
  }
  source.refuse(fmt::format("there is no object \"{}\"; name one of `draw`", id));
}

}  // namespace

std::vector<maths::PlotObject> listed_in(const SurfaceSpec& spec, const SurfaceState& state,
                                         const ExhibitChange& change) {
  const StateReader draw = StateReader(change)["draw"];
  if (!draw || draw.is_null()) {
    return state.objects.list;
  }
  const std::size_t count = draw.list(0, maths::max_plot_objects).size();
  std::vector<maths::PlotObject> list;
  try {
    while (list.size() < count) {
      list.push_back(maths::object_from_json(change.values["draw"][list.size()], list.size()));
    }
  } catch (const maths::PlotError& error) {
    draw.refuse(fmt::format("object {}: {}", list.size() + 1, error.what()));
  }
  const bool is_as_written = spec.initial.is_listed && list == spec.initial.objects.list;
  if (!spec.editable && !is_as_written) {
    draw.refuse("this exhibit's objects are fixed; make it `editable`");
  }
  return list;
}

void change_objects(SurfaceState& state, const StateReader& values) {
  for (const std::string& id : values["hidden"].keys()) {
    object_named(state, id, values["hidden"][id]);
    state.objects.hidden[id] = values["hidden"][id].boolean();
  }
  for (const std::string& id : values["points"].keys()) {
    const StateReader point = values["points"][id];
    if (!object_named(state, id, point).drag) {
      point.refuse(fmt::format("\"{}\" cannot be moved; give a point drag = true", id));
    }
    state.objects.points.erase(id);
    if (!point.is_null()) {
      int axis = 0;
      for (const StateReader& coordinate : point.list(3, 3)) {
        state.objects.points[id][axis++] = coordinate.number(-largest_quantity, largest_quantity);
      }
    }
  }
  if (const StateReader edited = values["edited"]) {
    state.objects.edited = edited.text();
    if (!state.objects.edited.empty()) {
      object_named(state, state.objects.edited, edited);
    }
    state.refused_formula.reset();
  }
}

void change_camera(PlotCamera& camera, const StateReader& angles) {
  angles.allow_only({"azimuth", "elevation"});
  const auto change = [](std::optional<double>& angle, const StateReader& given, double most) {
    if (given) {
      angle = given.is_null() ? std::nullopt : std::optional(given.number(-most, most));
    }
  };
  change(camera.azimuth, angles["azimuth"], 360);
  change(camera.elevation, angles["elevation"], 90);
}

void change_playing(const SurfaceSpec& spec, SurfaceState& state, const StateReader& values) {
  if (state.playing.empty() && values["playing"].keys().empty()) {
    return;
  }
  const std::vector<SliderSpec> sliders = slider_specs(spec, state);
  const auto is_shown = [&](const std::string& name) {
    return std::ranges::count(sliders, name, &SliderSpec::name) > 0;
  };
  std::erase_if(state.playing, [&](const auto& entry) {
    return !is_shown(entry.first) || values["params"][entry.first] || values["dials"][entry.first];
  });
  for (const std::string& name : values["playing"].keys()) {
    const StateReader phase = values["playing"][name];
    if (phase.is_null()) {
      state.playing.erase(name);
    } else if (is_shown(name)) {
      state.playing[name] = phase.number(0, 2);
    } else {
      phase.refuse(fmt::format("there is no slider \"{}\" to play; name one that is shown", name));
    }
  }
}

FormulaFault typing_fault(const SurfaceState& state, std::string_view text,
                          const maths::PlotError& error) {
  const maths::PlotPlace& place = error.place();
  const std::vector<maths::PlotObject>& list = state.objects.list;
  if (place.object && *place.object < list.size() &&
      id_in(list, *place.object) != state.objects.edited) {
    return {maths::with_place(error, {list})};
  }
  // Characters are counted within one item of one key.
  if (place.character == 0 || place.item > 0 ||
      text.find_first_of(":;") != std::string_view::npos) {
    return {error.what()};
  }
  const std::size_t character =
      place.character + std::min(text.find_first_not_of(' '), text.size());
  return {fmt::format("at character {}: {}", character, error.what()), character - 1};
}

}  // namespace vitrine::exhibits
