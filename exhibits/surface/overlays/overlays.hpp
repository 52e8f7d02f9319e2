#pragma once

#include "exhibits/base/job_system.hpp"
#include "exhibits/maths/analysis/constraint.hpp"
#include "exhibits/maths/analysis/probe.hpp"
#include "exhibits/surface/drawing/sketch.hpp"

// What can be shown on a surface. Each draws with a pen, on a worker.
namespace vitrine::exhibits {

struct OverlayContext {
  const SurfaceSpec& spec;
  const SurfaceState& state;
  const maths::Surface& surface;
  const maths::Probe& probe;  // for those that follow the point
  JobSystem& jobs;

  bool is_graph() const { return surface.form() == maths::SurfaceForm::graph; }
  /// How many coordinates the function has.
  int dimensions() const { return is_graph() ? 2 : 3; }
  /// A slope that looks ordinary in this box, beside which a far smaller one is rounding error.
  double usual_slope() const {
    return is_graph() ? surface.box().size().z / surface.box().size().x : 1;
  }
};

inline constexpr std::uint32_t gradient_rgb = 0xFF7AB8;

void draw_traces(const OverlayContext& input, const Pen& pen);

/// The point's coordinates, its foot on the floor, and what is wrong there, if anything is.
void draw_point(const OverlayContext& input, const Pen& pen);
/// Where the point is shown. Without a value, it lies on the bottom of the box.
glm::vec3 shown_position(const maths::Probe& probe, const PlotFrame& frame);

void draw_tangent_plane(const OverlayContext& input, const Pen& pen);

/// Those that exist, which they may without a plane.
void say_partials(const OverlayContext& input, const Pen& pen);

/// A see-through equation, meshed coarsely. Returns a point of it for a label, if it has any.
std::optional<glm::dvec3> draw_veil(const OverlayContext& input, const Pen& pen,
                                    const maths::Surface& surface, const glm::vec4& color);
void draw_levels(const OverlayContext& input, const Pen& pen);
void draw_chosen_level(const OverlayContext& input, const Pen& pen);

void draw_gradient(const OverlayContext& input, const Pen& pen);
/// An arrow for a gradient in the xy plane, in the plot's space: longer where it is steeper.
glm::vec3 gradient_arrow(const glm::dvec3& gradient, double usual_slope, const PlotFrame& frame);

void draw_critical_points(const OverlayContext& input, const Pen& pen);
void draw_quadratic_approximation(const OverlayContext& input, const Pen& pen);

/// Over the domain.
void draw_extrema(const OverlayContext& input, const Pen& pen);
inline constexpr std::uint32_t least_rgb = 0x8FD0FF;
inline constexpr std::uint32_t greatest_rgb = axis_rgb[0];
/// The readouts of the least and the greatest value, and beads where f has them.
void show_extremes(const OverlayContext& input, const Pen& pen, const maths::Extrema& found);

/// As functions of the surface's variables.
std::vector<maths::Function> constraints_of(const SurfaceSpec& spec, const SurfaceState& state);
void draw_constraint(const OverlayContext& input, const Pen& pen);
void draw_constraint_gradients(const OverlayContext& input, const Pen& pen);

}  // namespace vitrine::exhibits
