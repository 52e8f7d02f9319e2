#include "exhibits/surface/drawing/drawing.hpp"

#include <algorithm>

#include "exhibits/maths/analysis/constraint.hpp"
#include "exhibits/surface/drawing/axes.hpp"
#include "exhibits/surface/drawing/body.hpp"
#include "exhibits/surface/drawing/point_placement.hpp"
#include "exhibits/surface/overlays/overlays.hpp"

namespace vitrine::exhibits {
namespace {

/// Pointers meet a coarse mesh, whose search tree is quick to build after every move of a slider.
constexpr int pick_resolution = 24;

struct Layer {
  bool (*shown)(const OverlayContext& input);
  void (*draw)(const OverlayContext& input, const Pen& pen);
  std::vector<const char*> dials;  // what it depends on besides the surface and the point
  bool follows_point = false;
};

template <Overlay Which>
bool when_shown(const OverlayContext& input) {
  return input.state.shows(Which);
}

/// Those that follow the point come last, because the others say where it may lie.
const std::vector<Layer>& all_layers() {
  using enum Overlay;
  static const std::vector<Layer> layers{
      {[](const OverlayContext& input) { return input.spec.axes; },
       [](const OverlayContext& /*input*/, const Pen& pen) { draw_axes(pen); }},
      {when_shown<traces>, draw_traces, {dial::trace.begin(), dial::trace.end()}},
      {when_shown<levels>, draw_levels},
      {when_shown<levels>, draw_chosen_level, {dial::level}},
      {when_shown<critical_points>, draw_critical_points},
      {when_shown<constraint>, draw_constraint},
      {[](const OverlayContext& input) { return input.state.has_point(); }, draw_point, {}, true},
      {when_shown<tangent_plane>, draw_tangent_plane, {}, true},
      {when_shown<gradient>, draw_gradient, {dial::direction}, true},
      {when_shown<critical_points>, draw_quadratic_approximation, {}, true},
      {when_shown<constraint>, draw_constraint_gradients, {}, true}};
  return layers;
}

void place_point(Drawing& drawing, const SurfaceSpec& spec,
                 const std::optional<pointers::Ray>& pull) {
  std::vector<glm::dvec3> rests;
  const maths::Curves* track = nullptr;
  for (const std::shared_ptr<const Sketch>& layer : drawing.layers) {
    if (layer) {
      rests.insert(rests.end(), layer->rests.begin(), layer->rests.end());
      track = layer->track.lines.empty() ? track : &layer->track;
    }
  }
  glm::dvec3 point = drawing.state.point();
  const auto keep_to_track = [&] {
    if (track != nullptr) {
      point = {maths::project_onto_constraint(constraint_of(spec, drawing.state), *track, point)
                   .value_or(point),
               point.z};
    }
  };
  if (const std::optional<glm::vec3> under =
          pull ? point_under(*pull, drawing.body,
                             drawing.state.see_through
                                 ? drawing.frame.position(drawing.surface.position(point))
                                 : pull->origin)
               : std::nullopt) {
    point = drawing.frame.point_at(*under);
    keep_to_track();
    point = settled(point, drawing.surface, drawing.frame, rests);
  }
  keep_to_track();
  if (drawing.surface.form() == maths::SurfaceForm::implicit) {
    const std::optional<glm::dvec3> on_surface =
        maths::project_onto_surface(drawing.surface, point);
    if (!on_surface) {
      drawing.probe = maths::Probe{.position = point};
      return;
    }
    point = *on_surface;
  }
  drawing.state.set_point(point);
  drawing.probe = maths::probe(drawing.surface, point);
}

bool still_holds(const Layer& layer, const SurfaceState& now, const SurfaceState& then) {
  return now.levels == then.levels &&
         (!layer.follows_point || (now.point() == then.point() && now.show == then.show)) &&
         std::ranges::all_of(layer.dials, [&](const char* name) {
           return now.values.at(name) == then.values.at(name);
         });
}

}  // namespace

Drawing draw_surface(const PlotContext& context, const SurfaceState& state,
                     const std::optional<pointers::Ray>& pull, const Drawing* previous) {
  const SurfaceSpec& spec = *context.spec;
  const double top_view = state.values.at(dial::top_view);
  const bool same_surface =
      previous != nullptr && previous->state.formula.text() == state.formula.text() &&
      previous->state.home.min == state.home.min && previous->state.home.max == state.home.max &&
      parameters_in(spec, previous->state) == parameters_in(spec, state);
  const bool same_frame = same_surface && previous->state.values.at(dial::top_view) == top_view;

  const maths::Surface surface =
      same_surface ? previous->surface : surface_of(spec, state, spec.resolution);
  Drawing drawing{state, surface,
                  PlotFrame(Composition(spec), surface, static_cast<float>(top_view))};
  drawing.mesh =
      same_surface
          ? previous->mesh
          : std::make_shared<const maths::SurfaceMesh>(maths::mesh_surface(surface, *context.jobs));
  if (same_frame) {
    drawing.body = previous->body;
    drawing.pick_shapes = previous->pick_shapes;
  } else {
    drawing.body = body_parts(surface, *drawing.mesh, drawing.frame, spec.colors);
    const bool coarsen =
        spec.resolution > pick_resolution && drawing.mesh->mesh.triangle_count() > 0;
    drawing.pick_shapes = pick_parts(
        coarsen ? maths::mesh_surface(surface_of(spec, state, pick_resolution), *context.jobs)
                : *drawing.mesh,
        drawing.frame);
  }

  for (const Layer& layer : all_layers()) {
    if (layer.follows_point && state.has_point() && !drawing.probe) {
      place_point(drawing, spec, pull);
    }
    const maths::Probe probe = drawing.probe.value_or(maths::Probe{});
    const OverlayContext input{spec, drawing.state, surface, probe, *context.jobs};
    std::shared_ptr<const Sketch> kept =
        same_frame ? previous->layers[drawing.layers.size()] : nullptr;
    if (!layer.shown(input)) {
      kept = nullptr;
    } else if (!kept || !still_holds(layer, drawing.state, previous->state)) {
      Sketch sketch;
      layer.draw(input, Pen(drawing.frame, context.typesetter, context.theme, sketch));
      kept = std::make_shared<const Sketch>(std::move(sketch));
    }
    drawing.layers.push_back(std::move(kept));
  }
  return drawing;
}

bool hides_its_point(const Drawing& drawing, const glm::vec3& eye) {
  if (!drawing.probe) {
    return false;
  }
  constexpr float within_reach = 0.15F;
  const glm::vec3 origin = glm::inverse(drawing.frame.placement()) * glm::vec4(eye, 1);
  const glm::vec3 point = shown_position(*drawing.probe, drawing.frame);
  const std::optional<glm::vec3> met =
      point_under({origin, glm::normalize(point - origin)}, drawing.pick_shapes, origin);
  return met && glm::distance(origin, *met) < glm::distance(origin, point) - within_reach;
}

}  // namespace vitrine::exhibits
