#pragma once

#include <array>
#include <vector>

#include "exhibits/maths/formula/tape.hpp"
#include "exhibits/maths/integration/site_set.hpp"

namespace vitrine::exhibits::maths::integration {

/// A function at whose zeros a set may end, or an integrand may fail to be smooth.
struct Wall {
  static constexpr int no_degree = 1000;

  Function function;
  Axes axes = 0;
  std::array<int, 3> degrees{};  // as a polynomial in each variable
  std::array<Tape, 3> along;     // its value and slope; for a quadratic, its second derivative too
  std::vector<std::size_t> inner;  // earlier walls, between which this one is smooth
  bool is_surface = false;         // its zeros are those of the set's equation
};

/// Reads them off the formulas: the factors of each condition, and whatever is under a root, in a
/// denominator, or the like, there or in the integrands. The faces of the bounds are walls too.
std::vector<Wall> find_walls(const SiteSet& set, const std::vector<Function>& integrands,
                             Budget& budget);

/// Only those at which the functions are not smooth.
std::vector<Wall> find_breaks(const Region& bounds, const std::vector<Function>& functions,
                              Budget& budget);

}  // namespace vitrine::exhibits::maths::integration
