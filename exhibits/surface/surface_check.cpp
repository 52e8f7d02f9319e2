#include "exhibits/surface/surface_check.hpp"

#include <algorithm>

#include "exhibits/assets/models/loaded_model.hpp"
#include "exhibits/base/state_merging.hpp"
#include "exhibits/surface/panels/banner.hpp"
#include "exhibits/surface/panels/lesson_panel.hpp"
#include "exhibits/surface/surface_state_json.hpp"

namespace vitrine::exhibits {
namespace {

// A surface has no coarser levels, so every triangle of it is drawn in one frame. A software
// renderer then holds this much for each, as measured on lavapipe, which dwarfs the meshes.
constexpr std::size_t bytes_to_draw_triangle = 300;
/// So many fit in what the renderer needs for any frame.
constexpr std::size_t triangles_of_usual_frame = 250'000;

std::size_t drawing_bytes(const Drawing& drawing) {
  std::size_t bytes = memory_of(drawing.body).meshes + memory_of(drawing.pick_shapes).meshes;
  for (const maths::ObjectResult& object : drawing.plot.objects) {
    bytes += object.surface ? render::bytes_of(object.surface->mesh.mesh) : 0;
    for (std::size_t i = 0; object.body && i < object.body->sheets.size(); ++i) {
      bytes += render::bytes_of(object.body->sheets[i].mesh);
    }
  }
  std::size_t triangles = triangles_of(drawing.body);
  for (const std::shared_ptr<const Sketch>& layer : drawing.layers) {
    if (layer) {
      bytes += memory_of(layer->parts).meshes;
      triangles += triangles_of(layer->parts);
    }
  }
  return bytes +
         bytes_to_draw_triangle * (triangles - std::min(triangles, triangles_of_usual_frame));
}

/// Besides the opening one.
std::vector<SurfaceState> states_on_offer(const SurfaceSpec& spec) {
  std::vector<SurfaceState> states;
  if (spec.toggles.contains(Overlay::levels) && !spec.initial.show.contains(Overlay::levels)) {
    states.emplace_back(spec.initial).show.insert(Overlay::levels);
  }
  if (std::ranges::any_of(spec.initial.objects.hidden,
                          [](const auto& entry) { return entry.second; })) {
    for (auto& entry : states.emplace_back(spec.initial).objects.hidden) {
      entry.second = false;
    }
  }
  for (const SurfacePreset& preset : spec.presets) {
    SurfaceState& state = states.emplace_back(spec.initial);
    apply_what_fits(preset_change(spec, preset, state.formula), [&](const ExhibitChange& change) {
      state = changed_surface(spec, state, change);
    });
  }
  return states;
}

bool caption_is_shortened(const SurfaceSpec& spec, const Surroundings& surroundings,
                          config::Diagnostics& diagnostics) {
  SceneTree tree;
  Workers workers(surroundings.jobs);
  Site site{tree, surroundings.typesetter, workers, diagnostics};
  site.root = tree.spawn_root({});
  return LessonPanel(site, spec).caption_is_shortened();
}

void warn_of_empty_objects(const maths::PlotResult& plot, const config::SourcePlace& place,
                           config::Diagnostics& diagnostics) {
  for (const maths::ObjectResult& object : plot.objects) {
    if (std::ranges::count(object.readouts, maths::Readout::Remark::empty,
                           &maths::Readout::remark) > 0) {
      diagnostics.warning(place, "no part of the object \"" + object.id +
                                     "\" lies in the box; look at its formulas and the range");
    }
  }
}

}  // namespace

std::size_t check_surface(const std::shared_ptr<const SurfaceSpec>& spec,
                          const Surroundings& surroundings, const config::SourcePlace& place,
                          config::Diagnostics& diagnostics) {
  if (caption_is_shortened(*spec, surroundings, diagnostics)) {
    diagnostics.warning(place,
                        "the caption is too long for its panel, and is cut short; shorten it, or "
                        "move the rest to an exhibit of kind \"text\"");
  }
  const PlotContext context{spec, surroundings.typesetter, Theme::dark, surroundings.jobs};
  std::size_t bytes = 0;
  const auto examine = [&](const Drawing& drawing) {
    bytes = std::max(bytes, drawing_bytes(drawing));
    if (banner_is_shortened(context, drawing)) {
      diagnostics.warning(place,
                          "the formula is too long for the card over it, and is cut short there; "
                          "write it more briefly, or put it in `text` as well");
    }
    if (std::ranges::any_of(drawing.layers,
                            [](const auto& layer) { return layer && layer->incomplete; })) {
      diagnostics.warning(place,
                          "the levels are so intricate that only the first of them are drawn; give "
                          "fewer `levels`, or a smaller `range`");
    }
  };
  try {
    const Drawing opening = draw_surface(context, spec->initial, {}, nullptr);
    if (!spec->initial.is_listed && opening.body.empty()) {
      diagnostics.warning(
          place, "no part of this surface lies in its box; look at its range and its domain");
    }
    warn_of_empty_objects(opening.plot, place, diagnostics);
    examine(opening);
    for (const SurfaceState& state : states_on_offer(*spec)) {
      examine(draw_surface(context, state, {}, &opening));
    }
  } catch (const maths::FormulaError& error) {
    diagnostics.warning(place, error.what());
  } catch (const maths::PlotError& error) {
    diagnostics.warning(place, error.what());
  } catch (const std::invalid_argument& error) {
    diagnostics.warning(place, error.what());
  }
  return bytes;
}

}  // namespace vitrine::exhibits
