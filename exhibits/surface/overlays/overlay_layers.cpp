#include "exhibits/surface/overlays/overlay_layers.hpp"

#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

template <Overlay Which>
bool when_shown(const OverlayContext& input) {
  return input.state.shows(Which);
}

template <Overlay Which>
bool when_shown_on_graph(const OverlayContext& input) {
  return input.state.shows(Which) && input.is_graph();
}

bool when_shown_at_point(const OverlayContext& input) {
  return input.state.shows(Overlay::tangent_plane) && input.state.has_point();
}

/// One that can be dragged has a bead that answers the pointer.
void draw_point_and_bead(const OverlayContext& input, const Pen& pen) {
  draw_point(input, pen);
  if (input.state.point_is_fixed) {
    pen.bead(shown_position(input.probe, pen.frame()), 0.035F, render::srgb(render::accent_rgb));
  }
}

}  // namespace

const std::vector<OverlayLayer>& overlay_layers() {
  using enum Overlay;
  static const std::vector<OverlayLayer> layers{
      {when_shown<traces>, draw_traces, {dial::trace.begin(), dial::trace.end()}},
      {when_shown<levels>, draw_levels},
      {when_shown<levels>, draw_chosen_level, {dial::level}},
      {when_shown<critical_points>, draw_critical_points},
      {when_shown<extrema>, draw_extrema},
      {when_shown<constraint>, draw_constraint},
      {[](const OverlayContext& input) { return input.state.has_point(); },
       draw_point_and_bead,
       {},
       true},
      {when_shown_at_point, draw_tangent_plane, {}, true},
      {when_shown<gradient>, draw_gradient, {dial::direction}, true},
      {when_shown<critical_points>, draw_quadratic_approximation, {}, true},
      {when_shown_on_graph<constraint>, draw_constraint_gradients, {}, true}};
  return layers;
}

}  // namespace vitrine::exhibits
