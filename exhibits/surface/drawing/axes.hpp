#pragma once

#include "exhibits/surface/drawing/sketch.hpp"

namespace vitrine::exhibits {

/// Axes with their names and true tick labels, over a grid. Along the edges of the box, they are
/// drawn for a visitor in `quarter`.
void draw_axes(const Pen& pen, AxesStyle style = AxesStyle::rulers, int quarter = 0);

/// A ground for a flat plot, so that thin arrows and lines are not lost in the scenery.
void draw_backing(const Pen& pen);

}  // namespace vitrine::exhibits
