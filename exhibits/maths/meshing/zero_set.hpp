#pragma once

#include <optional>
#include <vector>

#include "exhibits/maths/meshing/patch.hpp"

// Ways to rewrite an equation `function = 0` so that sampling finds all of its solutions.

namespace vitrine::exhibits::maths {

/// The same zeros, with the squares and absolute values that would hide a change of sign removed.
Function with_simple_zeros(const Function& function);

/// A function continued past the edges of its roots and inverse sines, so that a mesh can overshoot
/// those edges and then be cut back to where every limit is at most 0.
struct Continuation {
  Function function;
  std::vector<Function> limits;
  Region box;  // without the outer parts in which some limit fails throughout
};
Continuation continued(const Function& function, const Region& box);

/// The solutions as a graph along one axis, if that variable appears only with a constant factor.
std::optional<Patch> solved_for_an_axis(const Function& function, const Region& box);

/// `function` with each variable replaced by a function of new ones.
Function composed(const Function& function, const std::vector<Function>& variables);

}  // namespace vitrine::exhibits::maths
