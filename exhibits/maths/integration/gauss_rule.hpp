#pragma once

#include <array>
#include <span>

#include "exhibits/maths/integration/tally.hpp"

namespace vitrine::exhibits::maths::integration {

constexpr std::size_t most_nodes = 24;

/// Gauss's rule on [0, 1]. Its error is judged by how fast the samples' last Legendre coefficients
/// fall, which costs no further samples and is harder to fool than one difference of two rules.
class GaussRule {
 public:
  /// From 8 to `most_nodes`. An even number puts no node in the middle, where poles often are.
  explicit GaussRule(std::size_t count);

  std::size_t count() const { return count_; }
  double node(std::size_t index) const { return nodes_[index]; }
  double weight(std::size_t index) const { return weights_[index]; }

  /// Of the sum of these terms, which are samples times their weights.
  double error_of(std::span<const glm::dvec4> terms) const;

 private:
  static constexpr std::size_t judged = 6;

  std::size_t count_;
  std::array<double, most_nodes> nodes_{};
  std::array<double, most_nodes> weights_{};
  std::array<std::array<double, most_nodes>, judged> polynomials_{};  // highest first, at the nodes
};

}  // namespace vitrine::exhibits::maths::integration
