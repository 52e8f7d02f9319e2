#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "exhibits/maths/analysis/probe.hpp"
#include "exhibits/maths/meshing/surface_mesh.hpp"
#include "exhibits/surface/drawing/drawn_object.hpp"
#include "exhibits/surface/drawing/sketch.hpp"
#include "pointers/ray.hpp"

namespace vitrine::exhibits {

/// What a worker needs to draw one exhibit. It never changes.
struct PlotContext {
  std::shared_ptr<const SurfaceSpec> spec;
  const Typesetter& typesetter;
  Theme theme = Theme::dark;
  std::shared_ptr<JobSystem> jobs;
};

std::shared_ptr<const Sketch> sketched(const PlotContext& context, const PlotFrame& frame,
                                       const std::function<void(const Pen&)>& draw);

/// A state, drawn. It is cheap to copy.
struct Drawing {
  SurfaceState state;      // with the point where it came to lie
  maths::Surface surface;  // the chief formula's; or with none to be seen, the plane z = 0
  PlotFrame frame;
  std::shared_ptr<const maths::SurfaceMesh> mesh;  // of that formula; or else empty
  std::vector<render::Part> body;                  // a lone formula's surface
  std::vector<render::Part> pick_shapes;
  /// The axes, and then as many for each object. They are null where hidden.
  std::vector<std::shared_ptr<const Sketch>> layers;
  std::optional<maths::Probe> probe;  // at the point that can be dragged, where there is one
  maths::PlotResult plot;
  std::vector<DrawnObject> objects;
  float zoom = 1;  // by which it is shown larger than its frame, while it stands upright
};

/// Too slow for the frame's thread. Whatever the change from `previous` leaves alone is shared with
/// it, so dragging the point does not mesh again. `pull`, in the plot's space, moves the point.
Drawing draw_surface(const PlotContext& context, const SurfaceState& state,
                     const std::optional<pointers::Ray>& pull, const Drawing* previous);

/// Whether the surface stands between its point and an eye in the exhibit's frame.
bool hides_its_point(const Drawing& drawing, const glm::vec3& eye);

}  // namespace vitrine::exhibits
