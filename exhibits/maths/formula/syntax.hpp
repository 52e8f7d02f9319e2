#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "exhibits/maths/formula/formula.hpp"

namespace vitrine::exhibits::maths {

/// An expression as it was written.
struct Term {
  enum class Kind { number, constant, name, call, negate, add, subtract, multiply, divide, power };

  Kind kind = Kind::number;
  std::size_t position = 1;
  std::string name;   // of a constant (pi or e), a variable, a parameter or a function
  double number = 0;  // never negative
  std::vector<Term> operands;

  bool is_name(std::string_view wanted) const { return kind == Kind::name && name == wanted; }
};

Term combined(Term::Kind kind, Term left, Term right);
Term negated(Term term);

enum class Relation { equal, less, less_or_equal, greater, greater_or_equal };

/// Terms with a relation between each and the next.
struct Statement {
  std::vector<Term> sides;
  std::vector<Relation> relations;

  bool is_equation() const { return relations.size() == 1 && relations[0] == Relation::equal; }
};

struct Syntax {
  std::string text;
  std::vector<std::string> heading;  // the f, x and y of a leading `f(x, y) =`
  std::vector<Statement> statements;
};

/// Throws FormulaError.
Syntax parse(std::string_view text, const Parameters& declared);

/// The first use of a variable or parameter, or null.
const Term* find_name(const Term& term, std::string_view name);

/// Puts numbers for the names in `values`, as a person would write the result.
Term substituted(const Term& term, const Parameters& values);

enum class Notation { plain, typeset };
std::vector<FormulaRun> write_out(const Syntax& syntax, Notation notation);

}  // namespace vitrine::exhibits::maths
