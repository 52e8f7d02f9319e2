#pragma once

#include "exhibits/maths/formula/syntax.hpp"

// Terms are numbers or vectors. Each of these throws FormulaError at the term that is the wrong
// one.
namespace vitrine::exhibits::maths {

void require_number(const Term& term);
void require_vector(const Term& term);
/// Both are numbers, or both are vectors.
void require_alike(const Term& left, const Term& right);

/// `combined`, for operands that suit the operation.
Term checked_combination(Term::Kind kind, Term left, Term right);

/// Sets the `parts` of a call whose operands suit its function.
Term checked_call(Term call);

/// A formula that is one expression, or a list of two or three as a vector.
Term expression_of(const Syntax& syntax);

Term vector_of(std::vector<Term> components, std::size_t position);
/// A number of either sign.
Term number_term(double value);

}  // namespace vitrine::exhibits::maths
