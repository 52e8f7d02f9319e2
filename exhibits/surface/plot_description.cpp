#include "exhibits/surface/plot_description.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "exhibits/maths/plot/plot.hpp"

namespace vitrine::exhibits {
namespace {

std::set<Overlay> overlays_of(const maths::PlotObject& object) {
  std::set<Overlay> show;
  for (const std::string& name : object.show) {
    if (const std::optional<Overlay> overlay = overlay_named(name)) {
      show.insert(*overlay);
    }
  }
  if (!object.constraint.empty()) {
    show.insert(Overlay::constraint);
  }
  return show;
}

/// Only what the maths layer draws is passed on, since any change of an object meshes it again.
void pass_overlays(const SurfaceState& state, maths::PlotObject& object) {
  const bool has_sites =
      state.form == maths::SurfaceForm::curve || state.form == maths::SurfaceForm::parametric;
  object.show.clear();
  for (const Overlay overlay : state.show) {
    if (state.shows(overlay) && overlay != Overlay::traces &&
        (has_sites || (overlay == Overlay::levels && state.has_level_surfaces))) {
      object.show.push_back(overlay_names()[static_cast<std::size_t>(overlay)]);
    }
  }
  if (state.has_level_surfaces && state.shows(Overlay::constraint)) {
    object.show = {"levels"};  // so that only the overlays draw any
  }
  object.levels = state.has_level_surfaces ? state.levels : std::vector<double>{};
}

maths::PlotObject lone_object(const SurfaceSpec& spec, const SurfaceState& state) {
  maths::PlotObject object{.items = {state.formula.text()}, .color = spec.colors[0]};
  for (const maths::Formula& condition : spec.domain) {
    object.domain.push_back(condition.text());
  }
  if ((state.form == maths::SurfaceForm::curve && spec.at.size() == 1) ||
      (state.form == maths::SurfaceForm::parametric && spec.at.size() == 2)) {
    for (const maths::Formula& site : spec.at) {
      object.at.push_back(site.text());
    }
  }
  if (state.has_level_surfaces) {  // whose box is fitted to them
    for (const maths::Formula& constraint : spec.constraints) {
      object.constraint.push_back(constraint.text());
    }
  }
  pass_overlays(state, object);
  return object;
}

/// The first formula that shows something, or else the first.
std::optional<std::size_t> chief_of(const std::vector<maths::PlotObject>& list) {
  std::optional<std::size_t> first;
  for (std::size_t index = 0; index < list.size(); ++index) {
    if (list[index].kind == maths::ObjectKind::formula) {
      if (!overlays_of(list[index]).empty()) {
        return index;
      }
      first = first.value_or(index);
    }
  }
  return first;
}

bool names_anything(const std::string& point) {
  try {
    return !point.empty() && !maths::Formula(point).names().empty();
  } catch (const maths::FormulaError&) {
    return true;  // it makes sense only among the plot's objects
  }
}

bool is_drawn_to_any_scale(const maths::ObjectResult& object) {
  using enum maths::ObjectKind;
  return object.formula ? maths::form_of(*object.formula) == maths::SurfaceForm::graph
                        : object.kind != vector && object.kind != field && object.kind != polygon &&
                              object.kind != solid;
}

void take_formula(SurfaceState& state, const maths::PlotObject& written,
                  const maths::ObjectResult& object) {
  state.formula = object.formula.value_or(maths::Formula("0"));
  state.form = maths::form_of(state.formula);
  state.has_level_surfaces = state.form == maths::SurfaceForm::implicit &&
                             !maths::Surface({state.formula, object.parameters}).levels().empty();
  state.point_is_fixed = names_anything(written.point);
}

bool has_same_overlays(const maths::PlotObject& one, const maths::PlotObject& other) {
  return overlays_of(one) == overlays_of(other) && one.levels == other.levels &&
         one.point == other.point;
}

void take_overlays(SurfaceState& state, const maths::PlotObject& written,
                   const maths::ObjectResult& object) {
  state.show = overlays_of(written);
  state.levels = written.levels;
  if (object.point) {
    state.set_point(*object.point);
  }
}

}  // namespace

maths::RangeTexts texts_of(const maths::Ranges& ranges) {
  maths::RangeTexts texts;
  for (const auto& [name, range] :
       {std::pair("x", ranges.x), std::pair("y", ranges.y), std::pair("z", ranges.z),
        std::pair("u", ranges.u), std::pair("v", ranges.v), std::pair("t", ranges.t)}) {
    if (range) {
      texts[name] = {fmt::format("{}", range->min), fmt::format("{}", range->max)};
    }
  }
  return texts;
}

std::string id_in(const std::vector<maths::PlotObject>& list, std::size_t index) {
  return list.at(index).id.empty() ? std::to_string(index + 1) : list[index].id;
}

maths::PlotDescription description_of(const SurfaceSpec& spec, const SurfaceState& state) {
  if (!state.is_listed) {
    return {{lone_object(spec, state)},
            spec.declared,
            texts_of(ranges_for(spec, state)),
            spec.resolution,
            true};
  }
  maths::PlotDescription description{state.objects.list, spec.declared, spec.plot_range,
                                     spec.resolution};
  if (state.objects.chief) {
    pass_overlays(state, description.objects[*state.objects.chief]);
  }
  return description;
}

maths::PlotState plot_state_of(const SurfaceSpec& spec, const SurfaceState& state) {
  return {parameters_in(spec, state), state.objects.points, state.objects.hidden, state.home};
}

SurfaceState with_objects(const SurfaceSpec& spec, SurfaceState state,
                          std::vector<maths::PlotObject> list) {
  const maths::PlotResult outline =
      maths::outline_plot({list, spec.declared, spec.plot_range, spec.resolution}, {state.values});
  if (outline.sliders.size() > max_parameters) {
    throw maths::PlotError(
        fmt::format("there is room for {} parameters; put numbers in place of some",
                    max_parameters),
        {});
  }
  const ListedObjects before = std::move(state.objects);
  ListedObjects now{.list = std::move(list), .sliders = outline.sliders, .planar = outline.planar};
  now.chief = chief_of(now.list);
  now.only_graphs = !outline.planar && std::ranges::all_of(outline.objects, is_drawn_to_any_scale);
  for (const maths::ObjectResult& object : outline.objects) {
    const auto hidden = before.hidden.find(object.id);
    now.hidden[object.id] = hidden == before.hidden.end() ? object.hidden : hidden->second;
    if (const auto moved = before.points.find(object.id);
        moved != before.points.end() && object.draggable) {
      now.points.insert(*moved);
    }
    now.edited = object.id == before.edited ? object.id : now.edited;
  }
  const maths::PlotObject no_object;
  const maths::ObjectResult no_result;
  const maths::PlotObject& chief = now.chief ? now.list[*now.chief] : no_object;
  const maths::ObjectResult& result = now.chief ? outline.objects[*now.chief] : no_result;
  take_formula(state, chief, result);
  if (!before.chief || id_in(before.list, *before.chief) != result.id ||
      !has_same_overlays(before.list[*before.chief], chief)) {
    take_overlays(state, chief, result);
  }
  if (now.planar != before.planar) {
    state.values[dial::top_view] = now.planar ? 1 : 0;
  }
  for (const std::string& name : now.sliders) {
    state.values.try_emplace(name, 1);
  }
  state.is_listed = true;
  state.objects = std::move(now);
  state.home = outline.box;
  state.home_params = parameters_in(spec, state);
  settle_dials(state);
  return state;
}

bool has_constraint(const SurfaceSpec& spec, const SurfaceState& state) {
  if (!state.is_listed) {
    return spec.constraint.has_value();
  }
  return state.objects.chief && !state.objects.list[*state.objects.chief].constraint.empty();
}

FormulaView view_of(const std::shared_ptr<const SurfaceSpec>& spec, const SurfaceState& state,
                    const maths::ObjectResult& object, std::size_t index) {
  if (!state.is_listed) {
    return {spec, state};
  }
  const maths::SurfaceDefinition& definition = object.surface->definition;
  SurfaceSpec own{.prompts = spec->prompts,
                  .declared = object.parameters,
                  .ranges = definition.ranges,
                  .domain = definition.domain,
                  .resolution = definition.resolution,
                  .constraints = object.constraints,
                  .plain = spec->plain};
  if (!own.constraints.empty()) {
    own.constraint = own.constraints.front();
  }
  SurfaceState alone{.formula = definition.formula,
                     .form = object.surface->surface.form(),
                     .home = object.surface->surface.box(),
                     .values = state.values,
                     .show = state.show,
                     .levels = state.levels,
                     .see_through = state.see_through || object.tint.opacity < 1,
                     .has_level_surfaces = !object.surface->surface.levels().empty(),
                     .point_is_fixed = state.point_is_fixed};
  if (state.objects.chief != index) {
    alone.values = object.parameters;
    alone.point_is_fixed = true;
    settle_dials(alone);
    take_overlays(alone, state.objects.list.at(index), object);
  } else if (alone.point_is_fixed && object.point) {
    alone.set_point(*object.point);
  }
  if (!own.constraint) {
    alone.show.erase(Overlay::constraint);
  }
  return {std::make_shared<const SurfaceSpec>(std::move(own)), std::move(alone)};
}

}  // namespace vitrine::exhibits
