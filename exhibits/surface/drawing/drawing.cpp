#include "exhibits/surface/drawing/drawing.hpp"

#include <algorithm>

#include "exhibits/maths/plot/plot.hpp"
#include "exhibits/surface/drawing/axes.hpp"
#include "exhibits/surface/drawing/body.hpp"
#include "exhibits/surface/drawing/point_placement.hpp"
#include "exhibits/surface/overlays/overlays.hpp"

namespace vitrine::exhibits {
namespace {

/// Pointers meet a coarse mesh, whose search tree is quick to build after every move of a slider.
constexpr int pick_resolution = 24;
constexpr int axes_layers = 4;

std::shared_ptr<const Sketch> axes_layer(const PlotContext& context, const Drawing& drawing,
                                         int quarter) {
  const SurfaceSpec& spec = *context.spec;
  const PlotFrame& frame = drawing.frame;
  const bool serves_all = frame.is_map() || spec.axes_style == AxesStyle::origin;
  if (!spec.axes || (serves_all && quarter > 0)) {
    return nullptr;
  }
  return sketched(context, frame, [&](const Pen& pen) {
    if (frame.is_map() && drawing.state.is_listed && !spec.plain) {
      draw_backing(pen);
    }
    draw_axes(pen, spec.axes_style, quarter);
    pen.sketch().quarter = serves_all ? std::nullopt : std::optional(quarter);
  });
}

/// A list of objects has none.
std::vector<render::Part> shapes_to_pick(const PlotContext& context, const Drawing& drawing) {
  if (drawing.state.is_listed) {
    return {};
  }
  if (context.spec->resolution <= pick_resolution || drawing.mesh->mesh.indices.empty()) {
    return pick_parts(*drawing.mesh, drawing.frame);
  }
  maths::SurfaceDefinition coarse = drawing.plot.objects.front().surface->definition;
  coarse.resolution = pick_resolution;
  const bool is_map = drawing.frame.is_map() && drawing.state.form == maths::SurfaceForm::graph;
  const auto mesh = is_map ? maths::mesh_map : maths::mesh_surface;
  return pick_parts(mesh(maths::Surface(coarse), *context.jobs), drawing.frame);
}

const DrawnObject* drawn_before(const Drawing* previous, const std::string& id) {
  for (std::size_t i = 0; previous != nullptr && i < previous->objects.size(); ++i) {
    if (previous->objects[i].source.id == id) {
      return &previous->objects[i];
    }
  }
  return nullptr;
}

void gather_layers(Drawing& drawing) {
  for (const DrawnObject& object : drawing.objects) {
    if (!drawing.state.is_listed) {
      drawing.body = object.surface->parts;
    }
    drawing.layers.insert(drawing.layers.end(), {drawing.state.is_listed ? object.surface : nullptr,
                                                 object.body, object.marks});
    std::ranges::copy(object.overlays, std::back_inserter(drawing.layers));
  }
}

}  // namespace

std::shared_ptr<const Sketch> sketched(const PlotContext& context, const PlotFrame& frame,
                                       const std::function<void(const Pen&)>& draw) {
  Sketch sketch;
  draw(Pen(frame, context.typesetter, context.theme, sketch, context.spec->plain));
  return std::make_shared<const Sketch>(std::move(sketch));
}

Drawing draw_surface(const PlotContext& context, const SurfaceState& state,
                     const std::optional<pointers::Ray>& pull, const Drawing* previous) {
  const SurfaceSpec& spec = *context.spec;
  maths::PlotResult plot =
      maths::make_plot(description_of(spec, state), plot_state_of(spec, state),
                       previous != nullptr ? &previous->plot : nullptr, *context.jobs);
  const std::size_t count = plot.objects.size();
  const std::size_t chief = state.is_listed ? state.objects.chief.value_or(count) : 0;
  const std::shared_ptr<const maths::PlottedSurface> plotted =
      chief < count ? plot.objects[chief].surface : nullptr;
  Drawing drawing{.state = state,
                  .surface = plotted ? plotted->surface : maths::Surface({maths::Formula("0")}),
                  .frame = PlotFrame(Composition(spec), plot.box, proportions_of(state),
                                     static_cast<float>(state.values.at(dial::top_view))),
                  .mesh = plotted
                              ? std::shared_ptr<const maths::SurfaceMesh>(plotted, &plotted->mesh)
                              : std::make_shared<const maths::SurfaceMesh>(),
                  .plot = std::move(plot),
                  .objects = std::vector<DrawnObject>(count)};
  if (previous != nullptr &&
      (!previous->frame.matches(drawing.frame) || previous->state.is_listed != state.is_listed)) {
    previous = nullptr;
  }
  for (int quarter = 0; quarter < axes_layers; ++quarter) {
    drawing.layers.push_back(previous != nullptr ? previous->layers[quarter]
                                                 : axes_layer(context, drawing, quarter));
  }
  context.jobs->for_each(count, [&](std::size_t index) {
    const maths::ObjectResult& object = drawing.plot.objects[index];
    drawing.objects[index] =
        draw_object({context, state, drawing.frame, index == chief ? pull : std::nullopt}, object,
                    index, drawn_before(previous, object.id));
  });
  gather_layers(drawing);
  // With no rulers round the box and no banner over it, a well has room for more.
  if (spec.in_well && !spec.plain && !has_banner(state) &&
      (!spec.axes || spec.axes_style == AxesStyle::origin)) {
    drawing.zoom = 1.25F;
  }
  drawing.pick_shapes = previous != nullptr && (state.is_listed || previous->mesh == drawing.mesh)
                            ? previous->pick_shapes
                            : shapes_to_pick(context, drawing);
  if (plotted && !state.point_is_fixed) {
    drawing.probe = drawing.objects[chief].probe;
    drawing.state.set_point(drawing.objects[chief].view.state.point());
  }
  return drawing;
}

bool hides_its_point(const Drawing& drawing, const glm::vec3& eye) {
  if (!drawing.probe || drawing.state.is_listed) {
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
