#include "exhibits/surface/drawing/drawn_object.hpp"

#include <algorithm>

#include "exhibits/maths/analysis/constraint.hpp"
#include "exhibits/surface/drawing/body.hpp"
#include "exhibits/surface/drawing/drawing.hpp"
#include "exhibits/surface/drawing/object_sketches.hpp"
#include "exhibits/surface/drawing/point_placement.hpp"
#include "exhibits/surface/overlays/overlay_layers.hpp"

namespace vitrine::exhibits {
namespace {

void place_point(DrawnObject& drawn, const ObjectSetting& setting) {
  const maths::Surface& surface = drawn.source.surface->surface;
  SurfaceState& state = drawn.view.state;
  std::vector<glm::dvec3> rests;
  const maths::Curves* track = nullptr;
  for (const std::shared_ptr<const Sketch>& layer : drawn.overlays) {
    if (layer) {
      rests.insert(rests.end(), layer->rests.begin(), layer->rests.end());
      track = layer->track.lines.empty() ? track : &layer->track;
    }
  }
  glm::dvec3 point = state.point();
  const auto keep_to_track = [&] {
    if (track != nullptr && surface.form() == maths::SurfaceForm::graph) {
      point = {maths::project_onto_constraint(constraint_of(*drawn.view.spec, state), *track, point)
                   .value_or(point),
               point.z};
    }
  };
  if (const std::optional<glm::vec3> under =
          setting.pull
              ? point_under(*setting.pull, drawn.surface->parts,
                            state.see_through ? setting.frame.position(surface.position(point))
                                              : setting.pull->origin)
              : std::nullopt) {
    point = setting.frame.point_at(*under);
    keep_to_track();
    point = settled(point, surface, setting.frame, rests);
  }
  keep_to_track();
  if (surface.form() == maths::SurfaceForm::implicit) {
    const std::optional<glm::dvec3> on_surface = maths::project_onto_surface(surface, point);
    if (!on_surface) {
      drawn.probe = maths::Probe{.position = point};
      return;
    }
    point = *on_surface;
  }
  state.set_point(point);
  drawn.probe = maths::probe(surface, point);
}

bool still_holds(const OverlayLayer& layer, const SurfaceState& now, const SurfaceState& then) {
  return now.levels == then.levels &&
         (!layer.follows_point || (now.point() == then.point() && now.show == then.show)) &&
         std::ranges::all_of(layer.dials, [&](const char* name) {
           return now.values.at(name) == then.values.at(name);
         });
}

/// A constraint may move while the surface stays.
bool has_same_problem(const DrawnObject& now, const DrawnObject& then) {
  if (now.source.surface != then.source.surface) {
    return false;
  }
  return !now.view.spec->constraint || (now.source.marks == then.source.marks &&
                                        parameters_in(*now.view.spec, now.view.state) ==
                                            parameters_in(*then.view.spec, then.view.state));
}

void draw_overlays(DrawnObject& drawn, const ObjectSetting& setting, const DrawnObject* previous) {
  const bool same_problem = previous != nullptr && has_same_problem(drawn, *previous);
  const SurfaceState& state = drawn.view.state;
  for (const OverlayLayer& layer : overlay_layers()) {
    if (layer.follows_point && state.has_point() && !drawn.probe) {
      place_point(drawn, setting);
    }
    const maths::Probe probe = drawn.probe.value_or(maths::Probe{});
    const OverlayContext input{*drawn.view.spec, state, drawn.source.surface->surface, probe,
                               *setting.context.jobs};
    std::shared_ptr<const Sketch> kept =
        same_problem ? previous->overlays[drawn.overlays.size()] : nullptr;
    if (!layer.shown(input)) {
      kept = nullptr;
    } else if (!kept || !still_holds(layer, state, previous->view.state)) {
      kept =
          sketched(setting.context, setting.frame, [&](const Pen& pen) { layer.draw(input, pen); });
    }
    drawn.overlays.push_back(std::move(kept));
  }
}

/// Under a constraint the levels that matter are those that the overlay draws.
bool is_faint(const SurfaceState& state) {
  return state.has_level_surfaces && state.shows(Overlay::constraint);
}

/// A graph that its z range cuts would leave holes in a map.
std::optional<maths::PlottedSurface> as_map(const maths::PlottedSurface& plotted,
                                            const ObjectSetting& setting) {
  const maths::Surface& graph = plotted.surface;
  if (!setting.frame.is_map() || graph.form() != maths::SurfaceForm::graph) {
    return std::nullopt;
  }
  return maths::PlottedSurface{plotted.definition, graph,
                               maths::mesh_map(graph, *setting.context.jobs)};
}

void draw_formula(const DrawnObject& drawn, const ObjectSetting& setting, const Pen& pen) {
  constexpr float faint = 0.1F;
  const std::optional<maths::PlottedSurface> map = as_map(*drawn.source.surface, setting);
  const maths::PlottedSurface& plotted = map ? *map : *drawn.source.surface;
  const maths::Tint tint{drawn.source.tint.rgb,
                         is_faint(drawn.view.state) ? faint : drawn.source.tint.opacity};
  if (setting.state.is_listed) {
    draw_listed_surface(plotted, tint, pen);
  } else {
    pen.sketch().parts = body_parts(plotted.surface, plotted.mesh, setting.frame,
                                    setting.context.spec->colors, tint.opacity);
  }
}

}  // namespace

DrawnObject draw_object(const ObjectSetting& setting, const maths::ObjectResult& object,
                        std::size_t index, const DrawnObject* previous) {
  const auto sketch_of = [&](const std::shared_ptr<const maths::PlotGeometry>& geometry) {
    return geometry ? sketched(setting.context, setting.frame,
                               [&](const Pen& pen) { draw_geometry(*geometry, pen); })
                    : nullptr;
  };
  const bool was_drawn = previous != nullptr;
  DrawnObject drawn{
      .source = object,
      .body = was_drawn && previous->source.body == object.body ? previous->body
                                                                : sketch_of(object.body),
      .marks = was_drawn && previous->source.marks == object.marks ? previous->marks
                                                                   : sketch_of(object.marks)};
  if (object.surface) {
    drawn.view = view_of(setting.context.spec, setting.state, object, index);
    drawn.surface = was_drawn && previous->source.surface == object.surface &&
                            is_faint(previous->view.state) == is_faint(drawn.view.state)
                        ? previous->surface
                        : sketched(setting.context, setting.frame,
                                   [&](const Pen& pen) { draw_formula(drawn, setting, pen); });
    draw_overlays(drawn, setting, previous);
  }
  drawn.overlays.resize(overlay_layers().size());
  return drawn;
}

}  // namespace vitrine::exhibits
