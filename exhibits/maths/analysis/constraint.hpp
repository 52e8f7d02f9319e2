#pragma once

#include <optional>
#include <vector>

#include "exhibits/maths/analysis/extrema.hpp"
#include "exhibits/maths/surface.hpp"

namespace vitrine::exhibits::maths {

/// Why a point has no multiplier.
enum class MultiplierFault {
  none,
  zero_gradient,       // of a constraint
  parallel_gradients,  // of the two constraints
  corner,              // or an end, or an edge of the domain: a gradient is missing, or out of line
};

/// A point of the constraint g = 0 at which grad f = multiplier * grad g, or an extreme without
/// a multiplier. With a second constraint h, `second_multiplier` times its gradient is added.
struct LagrangePoint {
  glm::dvec3 position{0};  // on the graph
  double multiplier = 0;   // NaN where there is none
  bool least = false;      // nowhere on the visible constraint is f less
  bool greatest = false;
  MultiplierFault fault = MultiplierFault::none;
  double second_multiplier = no_value;
  double value = 0;  // of f
};

struct ConstrainedExtrema {
  Curves curve;                       // the constraint, lifted onto the graph
  std::vector<LagrangePoint> points;  // by x and then y
  bool constant = false;              // f does not vary along it, so no point is singled out
  /// A value that f has only where the constraint runs out of the box is no extreme.
  Extrema extrema;
};

/// `constraint` is g(x, y), such as `Function(Formula("x^2 + y^2 = 1"), parameters, {"x", "y"})`.
ConstrainedExtrema find_constrained_extrema(const Surface& graph, const Function& constraint);

/// The same, or for `f(x, y, z) = ...` with one or two constraints; `curve` is then empty.
ConstrainedExtrema solve_lagrange(const Surface& surface, const std::vector<Function>& constraints);

/// The gradient, unless it jumps or is infinite there. The rules alone give |x| a slope at 0.
std::optional<glm::dvec3> steady_gradient(const Function& function, const glm::dvec3& site,
                                          const Region& box);

/// The (x, y) on the constraint that is nearest to `point`, unless `curve` is empty.
std::optional<glm::dvec2> project_onto_constraint(const Function& constraint, const Curves& curve,
                                                  const glm::dvec2& point);

}  // namespace vitrine::exhibits::maths
