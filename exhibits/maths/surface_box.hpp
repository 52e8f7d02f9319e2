#pragma once

#include "exhibits/maths/surface.hpp"

// A surface's ranges, with those that were left out filled in. A bad one is std::invalid_argument.
namespace vitrine::exhibits::maths {

Region sites_of(SurfaceForm form, const Ranges& ranges);

/// Of a graph, a parametric surface or a curve, whose sites and functions are there already.
Region box_of(const Surface& surface, const Ranges& ranges);

/// `box`, if it holds the quadric's centre and vertices, and else a round cube that does.
Region box_showing(const Quadric& quadric, const Region& box);

}  // namespace vitrine::exhibits::maths
