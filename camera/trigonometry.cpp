#include "camera/trigonometry.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace vitrine::camera {
namespace {

constexpr double quarter_turn = std::numbers::pi / 2;

// The ratios between neighbouring terms of a Taylor series, innermost first. Up to an eighth of a
// turn, the first term left out is below 1e-17.
constexpr std::array<double, 8> term_ratios(int first_power) {
  std::array<double, 8> ratios{};
  int power = first_power + 16;
  for (double& ratio : ratios) {
    ratio = 1.0 / (power * (power - 1));
    power -= 2;
  }
  return ratios;
}

constexpr std::array<double, 8> sine_ratios = term_ratios(1);
constexpr std::array<double, 8> cosine_ratios = term_ratios(0);

double alternating_series(const std::array<double, 8>& ratios, double square) {
  double sum = 1;
  for (const double ratio : ratios) {
    sum = 1 - square * ratio * sum;
  }
  return sum;
}

// For a slope from 0 to 1. Halving the angle twice makes the series converge in a dozen terms.
double angle_of_slope(double slope) {
  for (int halving = 0; halving < 2; ++halving) {
    slope /= 1 + std::sqrt(1 + slope * slope);
  }
  double sum = 0;
  for (int power = 23; power > 0; power -= 2) {
    sum = 1.0 / power - slope * slope * sum;
  }
  return 4 * slope * sum;
}

}  // namespace

SineCosine sine_cosine(double radians) {
  // Footprints are mostly square to the room, and are asked for their axes very often.
  if (radians == 0) {
    return {};
  }
  const double angle = std::abs(radians) <= 4 ? radians : std::remainder(radians, 4 * quarter_turn);
  const double quarters = std::floor(angle / quarter_turn + 0.5);
  const double rest = angle - quarters * quarter_turn;
  const double sine = rest * alternating_series(sine_ratios, rest * rest);
  const double cosine = alternating_series(cosine_ratios, rest * rest);
  if (quarters == 0) {
    return {sine, cosine};
  }
  if (quarters == 1 || quarters == -3) {
    return {cosine, -sine};
  }
  if (quarters == -1 || quarters == 3) {
    return {-cosine, sine};
  }
  return {-sine, -cosine};
}

double arc_tangent(double y, double x) {
  const double longer = std::max(std::abs(x), std::abs(y));
  if (longer == 0) {
    return 0;
  }
  double angle = angle_of_slope(std::min(std::abs(x), std::abs(y)) / longer);
  if (std::abs(y) > std::abs(x)) {
    angle = quarter_turn - angle;
  }
  return std::copysign(x < 0 ? std::numbers::pi - angle : angle, y);
}

}  // namespace vitrine::camera
