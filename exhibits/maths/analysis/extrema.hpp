#pragma once

#include <optional>
#include <vector>

#include "exhibits/maths/analysis/candidates.hpp"
#include "exhibits/maths/surface.hpp"

namespace vitrine::exhibits::maths {

/// A least or a greatest value.
struct Extreme {
  double value = 0;
  std::vector<glm::dvec3> points;  // by x, y and z; those of a graph are on it
  bool isolated = true;            // or else the points are some of a whole curve or region
  bool only_on_walls = false;      // of the box
};

struct Extrema {
  /// Absent where the set is empty, and where the function only nears its bound or has none.
  std::optional<Extreme> least, greatest;
  std::vector<ExtremumCandidate> candidates;  // each once, by x, y and z
  bool empty = false;                         // the set has no point in the box
  bool constant = false;                      // on a set that is more than a few points
  bool cut_off = false;                       // some of the set is outside the box
};

/// The points of the result are sites.
Extrema find_extrema(const ExtremumProblem& problem);

/// Of a graph's f(x, y) or of `f(x, y, z) = ...`, within the domain and the box and where every
/// constraint is 0. Of any other equation, the lowest and highest points. The z range of a graph
/// is no limit. Other forms have none.
Extrema find_extrema(const Surface& surface, const std::vector<Function>& constraints = {});

}  // namespace vitrine::exhibits::maths
