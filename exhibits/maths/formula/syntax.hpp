#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "exhibits/maths/formula/formula.hpp"

namespace vitrine::exhibits::maths {

/// An expression as it was written.
struct Term {
  enum class Kind {
    number,
    constant,
    name,
    call,
    negate,
    add,
    subtract,
    multiply,
    divide,
    power,
    vector,  // of its two or three operands
    unit,    // i, j or k
    dot,
    cross,
    comparison,  // `name` is its sign. In a chain, the first operand is the comparison before it
    both,        // of two conditions
    cases,       // each condition and its value, and perhaps a last value for where none holds
    object,      // a plot's, by `name`; its operand is what it means
    applied,     // the first operand, with the others for the variables whose letters are `name`
  };

  Kind kind = Kind::number;
  std::size_t position = 1;
  std::string name;   // of a constant (pi or e), a variable, a parameter or a function
  double number = 0;  // never negative
  std::vector<Term> operands;
  int parts = 0;  // 0 for a number, 2 for a vector in the xy plane, or 3

  bool is_vector() const { return parts > 0; }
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
  bool angled = false;                     // the statements stood between ⟨ and ⟩
  std::vector<std::string> polar_sliders;  // those of r, θ, ρ and φ that were declared
};

/// Throws FormulaError.
Syntax parse(std::string_view text, const Parameters& declared);
Syntax parse(std::string_view text, const Parameters& declared, const Reading& reading);

inline bool is_polar_name(std::string_view name) {
  return name == "r" || name == "θ" || name == "ρ" || name == "φ";
}

/// Adds the variables and parameters that `names` lacks, those of the objects that it names too.
void collect_names(const Term& term, std::vector<std::string>& names);

/// The first use of a variable or parameter, or null.
const Term* find_name(const Term& term, std::string_view name);

/// Puts numbers for the names in `values`, as a person would write the result.
Term substituted(const Term& term, const Parameters& values);

enum class Notation { plain, typeset };
std::vector<FormulaRun> write_out(const Syntax& syntax, Notation notation);

}  // namespace vitrine::exhibits::maths
