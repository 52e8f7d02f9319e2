#pragma once

#include <span>
#include <vector>

#include "exhibits/maths/formula/batch.hpp"
#include "exhibits/maths/formula/function.hpp"
#include "exhibits/maths/formula/tape_builder.hpp"
#include "exhibits/maths/integration/tally.hpp"

namespace vitrine::exhibits::maths::integration {

/// An integrand as a function of the site, and perhaps its moments. Each sample carries the error
/// that rounding gives it, so that what cancels to 0 is known to be 0.
class Density {
 public:
  Density(const TapeBuilder& source, const std::vector<Slot>& parts);

  const Tape& tape() const { return tape_; }
  /// Whether one sample in the middle of a line is its mean.
  bool is_linear() const;

  Tally at(const glm::dvec3& site, Budget& budget) const;
  /// The batch is of this tape.
  void at(std::span<const glm::dvec3> sites, Batch& batch, std::span<Tally> samples,
          Budget& budget) const;

 private:
  Tape tape_;  // the rounding, and then the parts
};

/// The same function, but a root of what is 0 to within rounding is 0 and does not vary. Along the
/// rim of a hemisphere it then has a value and a slope.
Function steady_on_rims(const Function& function);

}  // namespace vitrine::exhibits::maths::integration
