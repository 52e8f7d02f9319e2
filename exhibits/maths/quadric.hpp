#pragma once

#include <optional>
#include <string_view>

#include <glm/glm.hpp>

#include "exhibits/maths/formula/function.hpp"

namespace vitrine::exhibits::maths {

enum class QuadricKind {
  sphere,
  ellipsoid,
  hyperboloid_of_one_sheet,
  hyperboloid_of_two_sheets,
  cone,
  elliptic_paraboloid,
  hyperbolic_paraboloid,
  elliptic_cylinder,
  hyperbolic_cylinder,
  parabolic_cylinder,
  intersecting_planes,
  parallel_planes,
  plane,
  line,
  point,
  empty,
  all_of_space,
};

/// "hyperboloid of one sheet", and so on.
std::string_view name_of(QuadricKind kind);

/// An equation of degree two or less in its standard position: the points `origin + axes * p` with
/// `dot(squares, p * p) + slope * p.z + constant = 0`. The squares run positive, negative, zero,
/// and at least as many are positive as negative. Whatever vanishes is exactly 0.
struct Quadric {
  QuadricKind kind = QuadricKind::all_of_space;
  glm::dvec3 origin{0};
  glm::dmat3 axes{1};  // a rotation
  glm::dvec3 squares{0};
  double slope = 0;
  double constant = 0;
};

/// What a visitor is told, which is the kind's name but for "circular cylinder".
std::string_view shown_name_of(const Quadric& quadric);

/// The solutions of `function = 0`, if the function is a polynomial of degree two or less.
std::optional<Quadric> as_quadric(const Function& function);

}  // namespace vitrine::exhibits::maths
