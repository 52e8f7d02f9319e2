#pragma once

#include "exhibits/maths/formula/syntax.hpp"

// How tightly a term holds together, which decides where it is written in brackets.
namespace vitrine::exhibits::maths {

enum class Binding { sum, product, sign, power, atom };

inline Binding binding_of(const Term& term) {
  switch (term.kind) {
    case Term::Kind::add:
    case Term::Kind::subtract:
      return Binding::sum;
    case Term::Kind::multiply:
    case Term::Kind::divide:
    case Term::Kind::dot:
    case Term::Kind::cross:
      return Binding::product;
    case Term::Kind::negate:
      return Binding::sign;
    case Term::Kind::power:
      return Binding::power;
    default:
      return Binding::atom;
  }
}

const Term& first_factor(Term&&) = delete;
inline const Term& first_factor(const Term& term) {
  const Binding binding = binding_of(term);
  return binding == Binding::product || binding == Binding::power ? first_factor(term.operands[0])
                                                                  : term;
}

}  // namespace vitrine::exhibits::maths
