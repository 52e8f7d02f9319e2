#pragma once

#include <optional>
#include <vector>

#include "exhibits/maths/formula/tape_builder.hpp"
#include "exhibits/maths/integration/site_set.hpp"

namespace vitrine::exhibits::maths::integration {

struct Solution {
  glm::dvec3 site{0};
  bool is_simple = false;  // otherwise it has half the digits, and may be one of a continuum
};

/// Up to three equations, in no fewer unknowns.
class EquationSystem {
 public:
  /// The unknowns are those of the `free` axes that the equations read. It is absent if they
  /// plainly have no solution, or are too many.
  static std::optional<EquationSystem> of(TapeBuilder& builder, std::vector<Slot> equations,
                                          Axes free);

  Axes unknowns() const { return unknowns_; }

  /// Those in a slice of the set's bounds that may belong to the set. Cells are cut until each is
  /// proved to hold no solution or one; after `most_cells`, the rest are only tried.
  std::vector<Solution> solve(const Region& slice, const SiteSet& set, std::size_t most_cells,
                              Budget& budget) const;

 private:
  enum class Verdict : std::uint8_t { none, at_most_one, unknown };

  EquationSystem(Tape tape, int count, Axes unknowns)
      : tape_(std::move(tape)), count_(count), unknowns_(unknowns) {}

  glm::dvec3 of_unknowns(const glm::dvec3& sizes) const;
  Verdict judge(const Region& cell, Budget& budget) const;
  std::optional<Solution> newton(const Region& cell, const Region& slice, Budget& budget) const;

  Tape tape_;  // three values, and then their gradients; spare rows hold the other axes still
  int count_;
  Axes unknowns_;
};

}  // namespace vitrine::exhibits::maths::integration
