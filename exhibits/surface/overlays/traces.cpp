#include "exhibits/maths/analysis/sections.hpp"
#include "exhibits/surface/overlays/overlays.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {

void draw_traces(const OverlayContext& input, const Pen& pen) {
  for (int axis = 0; axis < 3; ++axis) {
    const double value = input.state.values.at(dial::trace[axis]);
    pen.curves(maths::cross_section(input.surface, axis, value), bold_line,
               render::srgb(axis_rgb[axis]));
    pen.cutting_pane(axis, value, render::srgb(axis_rgb[axis], 0.025F));
  }
}

}  // namespace vitrine::exhibits
