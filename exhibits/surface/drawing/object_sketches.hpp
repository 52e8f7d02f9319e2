#pragma once

#include "exhibits/maths/plot/result.hpp"
#include "exhibits/surface/drawing/sketch.hpp"

// Gives thickness, light and lettering to what the maths layer makes of an object.
namespace vitrine::exhibits {

void draw_geometry(const maths::PlotGeometry& geometry, const Pen& pen);

/// A formula that is one of a list: of one hue on both sides, as its legend has it, with an
/// outline.
void draw_listed_surface(const maths::PlottedSurface& surface, const maths::Tint& tint,
                         const Pen& pen);

}  // namespace vitrine::exhibits
