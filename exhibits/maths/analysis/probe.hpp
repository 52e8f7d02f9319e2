#pragma once

#include <optional>

#include "exhibits/maths/surface.hpp"

namespace vitrine::exhibits::maths {

enum class Tangency {
  plane,      // there is a tangent plane
  undefined,  // the function has no value here, or the point is outside the domain
  corner,     // no tangent plane: a tip, a crease, a jump, or sheets that cross
  vertical,   // no tangent plane z = ...: a graph's slope grows without bound, as on a rim
};

/// What a surface does at one point.
struct Probe {
  Tangency tangency = Tangency::undefined;
  glm::dvec3 position{0};  // a graph's z is NaN where it is undefined
  Jet jet;                 // of Surface::function(); trust its derivatives only with a plane
  glm::dvec3 normal{0};    // unit, on the mesh's front; zero without a plane
  /// A graph's f_x and f_y, each NaN if it does not exist. Both may exist without a plane.
  glm::dvec2 partials{no_value};
};

/// A graph ignores the site's z. On a curve, `normal` is the unit tangent.
Probe probe(const Surface& surface, const glm::dvec3& site);

/// A point of an implicit surface near `point`, in the box and the domain, if one is found.
std::optional<glm::dvec3> project_onto_surface(const Surface& surface, const glm::dvec3& point);

/// A graph's second-order Taylor polynomial about (x, y), as a graph with the same box, to be
/// meshed; only within `radius` of the point, as a fraction of the box's width, if that is given.
/// Absent where the graph has no second derivatives.
std::optional<Surface> quadratic_approximation(const Surface& graph, const glm::dvec2& about,
                                               std::optional<double> radius = {});

/// How many significant digits every number about a point is given to: three, or six where three
/// would misplace the point or round a whole part.
int digits_at(const Probe& at);

/// The tangent plane's equation, ready to display: `z = 2 + 2(x - 1) - 4(y + 2)` on a graph, else
/// `2(x - 1) + 4y - (z - 3) = 0`. Empty without a plane.
std::vector<FormulaRun> tangent_plane_equation(const Surface& surface, const Probe& at);

/// A graph's second-order Taylor polynomial, ready to display. Empty where there is none.
std::vector<FormulaRun> quadratic_equation(const Probe& at);

}  // namespace vitrine::exhibits::maths
