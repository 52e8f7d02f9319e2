#include "exhibits/maths/quadric.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "exhibits/maths/formula/tape.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// What is this small beside the numbers that it came from is rounding error.
constexpr double negligible = 1e-12;

bool is_quadratic(const Tape& tape) {
  constexpr int too_high = 3;
  std::vector<int> degrees;
  for (const Instruction& step : tape.instructions()) {
    int degree = too_high;
    switch (step.operation) {
      case Operation::constant:
        degree = std::isfinite(step.constant) ? 0 : too_high;
        break;
      case Operation::input:
        degree = 1;
        break;
      case Operation::negate:
      case Operation::add:
      case Operation::subtract:
        degree = std::max(degrees[step.a], degrees[step.b]);
        break;
      case Operation::square:
      case Operation::multiply:
        degree = degrees[step.a] + degrees[step.b];
        break;
      case Operation::divide:
        degree = degrees[step.b] == 0 ? degrees[step.a] : too_high;
        break;
      default:
        break;
    }
    degrees.push_back(std::min(degree, too_high));
  }
  return degrees[tape.outputs().front()] < too_high;
}

/// Jacobi's method: makes `matrix` diagonal and returns the eigenvectors as columns.
glm::dmat3 diagonalise(glm::dmat3& matrix) {
  glm::dmat3 vectors(1);
  for (int step = 0; step < 30; ++step) {
    const int p = step % 3;
    const int q = (p + 1) % 3;
    if (std::abs(matrix[p][q]) <= 1e-17 * (std::abs(matrix[p][p]) + std::abs(matrix[q][q]))) {
      continue;
    }
    const double angle = std::atan(2 * matrix[p][q] / (matrix[p][p] - matrix[q][q])) / 2;
    glm::dmat3 turn(1);
    turn[p][p] = turn[q][q] = std::cos(angle);
    turn[p][q] = std::sin(angle);
    turn[q][p] = -turn[p][q];
    matrix = glm::transpose(turn) * matrix * turn;
    vectors *= turn;
  }
  return vectors;
}

/// Sets the axes and squares, and returns the sign that the equation was multiplied by.
double find_axes(Quadric& quadric, glm::dmat3 matrix) {
  const glm::dmat3 vectors = diagonalise(matrix);
  glm::dvec3 values{matrix[0][0], matrix[1][1], matrix[2][2]};
  const double largest = std::max({std::abs(values.x), std::abs(values.y), std::abs(values.z)});
  for (int i = 0; i < 3; ++i) {
    values[i] = std::abs(values[i]) <= negligible * largest ? 0 : values[i];
  }
  const double sign = glm::dot(glm::sign(values), glm::dvec3(1)) < 0 ? -1 : 1;
  values *= sign;
  std::array order{0, 1, 2};
  std::ranges::stable_sort(order, {}, [&](int i) { return std::pair(values[i] == 0, -values[i]); });
  quadric.squares = {values[order[0]], values[order[1]], values[order[2]]};
  quadric.axes = {vectors[order[0]], vectors[order[1]],
                  glm::cross(vectors[order[0]], vectors[order[1]])};
  return sign;
}

/// Turns the axes that have no square so that the third points along `rise`.
void face_rise(Quadric& quadric, const glm::dvec3& rise) {
  glm::dmat3& axes = quadric.axes;
  axes[2] = glm::normalize(rise);
  if (quadric.squares.x == 0) {
    const glm::dvec3 other = std::abs(axes[2].y) < 0.9 ? glm::dvec3(0, 1, 0) : glm::dvec3(0, 0, 1);
    axes[0] = glm::normalize(glm::cross(other, axes[2]));
  }
  axes[1] = glm::cross(axes[2], axes[0]);
}

QuadricKind kind_of(const Quadric& quadric) {
  using enum QuadricKind;
  const glm::dvec3 squares = quadric.squares;
  const auto by_constant = [&](QuadricKind negative, QuadricKind zero, QuadricKind positive) {
    return quadric.constant < 0 ? negative : quadric.constant == 0 ? zero : positive;
  };
  if (squares.z > 0) {
    const bool is_round = squares.x - squares.z <= negligible * squares.x;
    return by_constant(is_round ? sphere : ellipsoid, point, empty);
  }
  if (squares.z < 0) {
    return by_constant(hyperboloid_of_one_sheet, cone, hyperboloid_of_two_sheets);
  }
  const bool slopes = quadric.slope != 0;
  if (squares.y > 0) {
    return slopes ? elliptic_paraboloid : by_constant(elliptic_cylinder, line, empty);
  }
  if (squares.y < 0) {
    return slopes ? hyperbolic_paraboloid
                  : by_constant(hyperbolic_cylinder, intersecting_planes, hyperbolic_cylinder);
  }
  if (squares.x > 0) {
    return slopes ? parabolic_cylinder : by_constant(parallel_planes, plane, empty);
  }
  return slopes ? plane : by_constant(empty, all_of_space, empty);
}

}  // namespace

std::string_view name_of(QuadricKind kind) {
  constexpr std::array names{"sphere",
                             "ellipsoid",
                             "hyperboloid of one sheet",
                             "hyperboloid of two sheets",
                             "cone",
                             "elliptic paraboloid",
                             "hyperbolic paraboloid",
                             "elliptic cylinder",
                             "hyperbolic cylinder",
                             "parabolic cylinder",
                             "intersecting planes",
                             "parallel planes",
                             "plane",
                             "line",
                             "point",
                             "empty",
                             "all of space"};
  return names[static_cast<std::size_t>(kind)];
}

std::string_view shown_name_of(const Quadric& quadric) {
  const bool is_round = quadric.squares.x - quadric.squares.y <= negligible * quadric.squares.x;
  return quadric.kind == QuadricKind::elliptic_cylinder && is_round ? "circular cylinder"
                                                                    : name_of(quadric.kind);
}

std::optional<Quadric> as_quadric(const Function& function) {
  if (!is_quadratic(function.tape())) {
    return std::nullopt;
  }
  const Jet jet = function.jet(glm::dvec3(0));
  if (!std::isfinite(jet.value +
                     glm::dot(jet.gradient + jet.hessian * glm::dvec3(1), glm::dvec3(1)))) {
    return std::nullopt;
  }
  Quadric quadric;
  const double sign = find_axes(quadric, jet.hessian * 0.5);
  quadric.constant = sign * jet.value;
  double constant_scale = std::abs(jet.value);
  glm::dvec3 rise(0);
  for (int i = 0; i < 3; ++i) {
    const double linear = sign * glm::dot(jet.gradient, quadric.axes[i]);
    if (quadric.squares[i] == 0) {
      rise += linear * quadric.axes[i];
      continue;
    }
    const double shift = -linear / (2 * quadric.squares[i]);  // completes the square
    quadric.origin += shift * quadric.axes[i];
    quadric.constant += linear * shift / 2;
    constant_scale += std::abs(linear * shift);
  }
  if (glm::length(rise) > negligible * glm::length(jet.gradient)) {
    face_rise(quadric, rise);
    quadric.slope = glm::length(rise);
    quadric.origin -= quadric.constant / quadric.slope * quadric.axes[2];
    quadric.constant = 0;
  } else if (std::abs(quadric.constant) <= negligible * constant_scale) {
    quadric.constant = 0;
  }
  quadric.kind = kind_of(quadric);
  return quadric;
}

}  // namespace vitrine::exhibits::maths
