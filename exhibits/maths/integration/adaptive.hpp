#pragma once

#include <span>

#include "exhibits/maths/integration/panel.hpp"

namespace vitrine::exhibits::maths::integration {

/// From here up, an answer is wanted soon rather than sure.
constexpr double rough_tolerance = 1e-5;

/// How well an integral in one variable is to be done.
struct Demand {
  const GaussRule& rule;
  double tolerance = 0;  // a share of the integral of the absolute value
  double slack = 0;      // an error that is allowed besides
  int most_steps = 0;
  std::size_t most_shells = 0;
  double sliver = 0;  // in a piece shorter than this, rounding may be what leaves no value
  Panel::Spacing first_spacing = Panel::Spacing::eased;
};

/// Of an integrand that is smooth inside each piece, and may be singular at their ends.
Tally integrate_pieces(std::span<const Range> pieces, const Sampler& sampler, const Demand& demand,
                       Budget& budget);

}  // namespace vitrine::exhibits::maths::integration
