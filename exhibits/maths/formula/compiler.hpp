#pragma once

#include "exhibits/maths/formula/syntax.hpp"
#include "exhibits/maths/formula/tape_builder.hpp"

namespace vitrine::exhibits::maths {

/// What the names in a formula stand for. A variable hides a parameter of the same name.
struct Scope {
  const Parameters& parameters;
  std::map<std::string, Slot, std::less<>> variables;
};

/// A scope whose variables are the builder's inputs, in order.
Scope scope_of(TapeBuilder& builder, const Parameters& parameters,
               const std::vector<std::string>& variables);

/// Throws FormulaError for a name that is not in scope.
Slot compile(TapeBuilder& builder, const Term& term, const Scope& scope);

}  // namespace vitrine::exhibits::maths
