#include "exhibits/maths/integration/gauss_rule.hpp"

#include <numbers>

namespace vitrine::exhibits::maths::integration {
namespace {

std::array<double, most_nodes + 1> legendre_values(double x) {
  std::array<double, most_nodes + 1> values{1, x};
  for (std::size_t k = 2; k < values.size(); ++k) {
    const auto n = static_cast<double>(k);
    values[k] = ((2 * n - 1) * x * values[k - 1] - (n - 1) * values[k - 2]) / n;
  }
  return values;
}

}  // namespace

GaussRule::GaussRule(std::size_t count) : count_(count) {
  const auto n = static_cast<double>(count);
  for (std::size_t i = 0; i < count; ++i) {
    double x = -std::cos(std::numbers::pi * (static_cast<double>(i) + 0.75) / (n + 0.5));
    double slope = 0;
    for (int round = 0; round < 6; ++round) {
      const auto values = legendre_values(x);
      slope = n * (values[count - 1] - x * values[count]) / (1 - x * x);
      x -= values[count] / slope;
    }
    nodes_[i] = (1 + x) / 2;
    weights_[i] = 1 / ((1 - x * x) * slope * slope);
    const auto values = legendre_values(x);
    for (std::size_t k = 0; k < judged; ++k) {
      const std::size_t degree = count - 1 - k;
      polynomials_[k][i] = values[degree] * std::sqrt(static_cast<double>(2 * degree + 1));
    }
  }
}

double GaussRule::error_of(std::span<const glm::dvec4> terms) const {
  // In pairs, since symmetry can make every other coefficient vanish.
  std::array<double, judged / 2> pairs{};
  for (std::size_t k = 0; k < judged; ++k) {
    glm::dvec4 coefficient(0);
    for (std::size_t i = 0; i < count_; ++i) {
      coefficient += terms[i] * polynomials_[k][i];
    }
    pairs[k / 2] += largest_part(coefficient);
  }
  constexpr double steep = 0.3;
  const auto [last, before, first] = pairs;
  if (last < steep * before && before < steep * first) {
    return last * std::max({last / before, before / first, 0.03}) / steep;
  }
  return std::max({last, before, first});
}

}  // namespace vitrine::exhibits::maths::integration
