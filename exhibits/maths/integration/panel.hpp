#pragma once

#include <functional>
#include <span>

#include "exhibits/maths/integration/gauss_rule.hpp"
#include "exhibits/maths/region.hpp"

namespace vitrine::exhibits::maths::integration {

/// Gives the integrand at some places, each to within its slack or better. It may stop at the first
/// that has trouble.
using Sampler = std::function<void(std::span<const double> places, std::span<const double> slacks,
                                   std::span<Tally> samples)>;

/// A stretch that one rule covers, after a change of variable.
struct Panel {
  enum class Spacing : std::uint8_t {
    even,
    eased,        // slow at both ends, which makes a square root there smooth, or its reciprocal
    logarithmic,  // the variable is how many powers of e nearer it is to `start` than `end` is
  };

  Spacing spacing = Spacing::even;
  double start = 0;
  double end = 0;
  Range part{0, 1};  // of the variable
  Tally tally;       // its error is only that of the samples
  double own_error = 0;

  double place(double variable) const;
  double width() const { return std::abs(place(part.max) - place(part.min)); }
  /// Of the same spacing, and not yet worked out.
  Panel over(double from, double to) const { return {spacing, start, end, {from, to}}; }

  /// The samples may together be out by `slack`.
  void work_out(const GaussRule& rule, const Sampler& sampler, double slack);
};

}  // namespace vitrine::exhibits::maths::integration
