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

}  // namespace vitrine::exhibits::maths
