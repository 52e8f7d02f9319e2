#pragma once

#include "exhibits/surface/drawing/sketch.hpp"

namespace vitrine::exhibits {

/// A grid on the bottom of the box, and three of its edges with their names and true tick labels.
void draw_axes(const Pen& pen);

}  // namespace vitrine::exhibits
