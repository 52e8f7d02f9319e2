#pragma once

#include "exhibits/maths/surface.hpp"

namespace vitrine::exhibits::maths {

/// Where a surface meets the plane on which coordinate `axis` (0 for x, 1 for y, 2 for z) equals
/// `value`, within its box and domain. Branches that cross share the crossing as a vertex. A space
/// curve gives points. A part of the surface that lies in the plane gives nothing.
Curves cross_section(const Surface& surface, int axis, double value);

/// The curves on which a graph has the height `level`, at that height.
inline Curves level_curves(const Surface& graph, double level) {
  return cross_section(graph, 2, level);
}

/// The same for a map: those beyond the z range are on the top or the bottom of the box.
Curves map_contours(const Surface& graph, double level);

/// Round levels for a graph's contours.
std::vector<double> round_levels(const Surface& graph);

}  // namespace vitrine::exhibits::maths
