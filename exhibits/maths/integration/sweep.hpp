#pragma once

#include <vector>

#include "exhibits/maths/integration/density.hpp"
#include "exhibits/maths/integration/gauss_rule.hpp"
#include "exhibits/maths/integration/walls.hpp"

namespace vitrine::exhibits::maths::integration {

/// How hard to try.
struct Plan {
  GaussRule rule;
  double tolerance = 0;
  std::size_t most_cells = 0;  // for each system of equations in a plane; 0 to solve none
  Budget budget;
  double expected_size = 0;  // of the whole, if an earlier attempt tells
};

/// What is taken along each line of the innermost variable.
enum class Gather : std::uint8_t {
  inside,     // the integral over what is in the set
  ends,       // the density where the line leaves the set, less that where it enters
  crossings,  // the density wherever it crosses the set's equation
};

/// An iterated integral, which finds its own limits.
Tally sweep(const SiteSet& set, const std::vector<Wall>& walls, const Density& density,
            Gather gather, int innermost, Plan& plan);

/// The integral of `density` by one coordinate, round the edge that the conditions give to a
/// surface in space, with the gradient of its equation on the side of the right thumb.
Tally sweep_rim(const SiteSet& set, const std::vector<Wall>& walls, const Density& density,
                int axis, Plan& plan);

}  // namespace vitrine::exhibits::maths::integration
