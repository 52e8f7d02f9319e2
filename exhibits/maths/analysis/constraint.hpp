#pragma once

#include <optional>
#include <vector>

#include "exhibits/maths/surface.hpp"

namespace vitrine::exhibits::maths {

/// A point of the constraint g = 0 at which grad f = multiplier * grad g.
struct LagrangePoint {
  glm::dvec3 position{0};  // on the graph
  double multiplier = 0;   // NaN at an extreme where the constraint has no gradient
  bool least = false;      // nowhere on the visible constraint is f less
  bool greatest = false;
};

struct ConstrainedExtrema {
  Curves curve;                       // the constraint, lifted onto the graph
  std::vector<LagrangePoint> points;  // by x and then y
  bool constant = false;              // f does not vary along it, so no point is singled out
};

/// `constraint` is g(x, y), such as `Function(Formula("x^2 + y^2 = 1"), parameters, {"x", "y"})`.
ConstrainedExtrema find_constrained_extrema(const Surface& graph, const Function& constraint);

/// The (x, y) on the constraint that is nearest to `point`, unless `curve` is empty.
std::optional<glm::dvec2> project_onto_constraint(const Function& constraint, const Curves& curve,
                                                  const glm::dvec2& point);

}  // namespace vitrine::exhibits::maths
