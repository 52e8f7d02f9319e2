#pragma once

#include "exhibits/surface/drawing/sketch.hpp"

namespace vitrine::exhibits {

/// Axes with their names and true tick labels, over a grid. Along the edges of the box, they are
/// drawn for a visitor in `quarter`.
void draw_axes(const Pen& pen, AxesStyle style = AxesStyle::rulers, int quarter = 0);

}  // namespace vitrine::exhibits
