#pragma once

#include <array>
#include <optional>

#include "exhibits/maths/formula/syntax.hpp"
#include "exhibits/maths/formula/tape_builder.hpp"

namespace vitrine::exhibits::maths {

/// What the names in a formula stand for. A variable hides a parameter of the same name, and either
/// hides r, θ, ρ or φ, which are otherwise coordinates of the point (x, y, z).
struct Scope {
  const Parameters& parameters;
  std::map<std::string, Slot, std::less<>> variables;
  double first_angle = 0;  // θ runs for one turn from here
};

/// Under any of the name's spellings.
std::optional<double> parameter_value(const Parameters& parameters, std::string_view name);

/// A scope whose variables are the builder's inputs, in order.
Scope scope_of(TapeBuilder& builder, const Parameters& parameters,
               const std::vector<std::string>& variables);

/// Throws FormulaError for a name that is not in scope, and for a vector.
Slot compile(TapeBuilder& builder, const Term& term, const Scope& scope);

/// The same for a vector, whose z is 0 if it has two parts.
using Slots = std::array<Slot, 3>;
Slots compile_vector(TapeBuilder& builder, const Term& term, const Scope& scope);

/// For `compile`: a length, a dot product, a divergence, cases, or an object at a point.
Slot compile_through_vectors(TapeBuilder& builder, const Term& term, const Scope& scope);

}  // namespace vitrine::exhibits::maths
