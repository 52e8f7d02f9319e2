#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "exhibits/maths/surface.hpp"

namespace vitrine::exhibits::maths {

enum class CriticalType { minimum, maximum, saddle, inconclusive };

std::string_view name_of(CriticalType type);

struct CriticalPoint {
  glm::dvec3 position{0};
  CriticalType type = CriticalType::inconclusive;
  glm::dmat2 hessian{0};

  /// False for a peak or pit without derivatives, such as a cone's tip, whose type comes from the
  /// values round it and whose Hessian is NaN.
  bool differentiable = true;
};

/// A connected curve, every point of which is critical. The Hessian is inconclusive all along it.
struct CriticalCurve {
  std::vector<Polyline> lines;  // several where it branches
};

/// A curve or a point that is critical because a partial derivative does not exist there.
struct CriticalCrease {
  Curves where;
  glm::bvec2 missing{false};  // by x, and by y
  std::string equation;       // LaTeX; empty unless the curve lies on a line or a conic
};

struct CriticalSet {
  std::vector<CriticalPoint> points;  // the isolated ones, by x and then y
  std::vector<CriticalCurve> curves;
  std::vector<Polyline> flat_regions;  // outlines of areas in which every point is critical
  std::vector<CriticalCrease> creases;
};

/// The critical points of a graph, within its x and y ranges and its domain. Other forms have none.
CriticalSet find_critical_points(const Surface& graph);

}  // namespace vitrine::exhibits::maths
