#include "exhibits/maths/formula/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

namespace vitrine::exhibits::maths {
namespace {

/// The name or the brackets that make a term a vector.
const Term& source_of_vector(const Term& term) {
  const auto inner = std::ranges::find_if(term.operands, &Term::is_vector);
  return inner == term.operands.end() || term.kind == Term::Kind::object ? term
                                                                         : source_of_vector(*inner);
}

}  // namespace

void require_number(const Term& term) {
  if (!term.is_vector()) {
    return;
  }
  const Term& source = source_of_vector(term);
  std::string message =
      "a number is wanted here, but this is a vector; take its length or a dot "
      "product, and write decimals with a point";
  if (source.kind == Term::Kind::object) {
    message =
        fmt::format("a number is wanted here, but '{0}' is a vector; write |{0}| or a dot product",
                    source.name);
  } else if (source.kind == Term::Kind::unit) {
    message = fmt::format(
        "a number is wanted here, but '{}' is a unit vector; list it in params if it is a slider",
        source.name);
  }
  throw FormulaError(message, source.position);
}

void require_vector(const Term& term) {
  if (term.is_vector()) {
    return;
  }
  const Term& last = term.kind == Term::Kind::multiply ? term.operands[1] : term;
  if (last.kind == Term::Kind::name) {
    throw FormulaError(fmt::format("a vector is wanted here, but '{}' is no earlier point, vector "
                                   "or field; name one, or write one such as <1, 2, 3>",
                                   last.name),
                       last.position);
  }
  throw FormulaError("a vector is wanted here, but this is a number; write one such as <1, 2, 3>",
                     term.position);
}

void require_alike(const Term& left, const Term& right) {
  if (left.is_vector() || right.is_vector()) {
    require_vector(left);
    require_vector(right);
  }
}

Term checked_combination(Term::Kind kind, Term left, Term right) {
  switch (kind) {
    case Term::Kind::add:
    case Term::Kind::subtract:
      require_alike(left, right);
      break;
    case Term::Kind::multiply:
      if (left.is_vector() && right.is_vector()) {
        throw FormulaError(
            "two vectors have two products; write p · q or dot(p, q), or p × q or cross(p, q)",
            right.position);
      }
      break;
    case Term::Kind::divide:
      require_number(right);
      break;
    case Term::Kind::dot:
    case Term::Kind::cross:
      require_vector(left);
      require_vector(right);
      break;
    default:
      require_number(left);
      require_number(right);
  }
  return combined(kind, std::move(left), std::move(right));
}

Term checked_call(Term call) {
  std::vector<Term>& operands = call.operands;
  if (call.name == "dot" || call.name == "cross") {
    Term product = checked_combination(call.name == "dot" ? Term::Kind::dot : Term::Kind::cross,
                                       std::move(operands[0]), std::move(operands[1]));
    product.position = call.position;
    return product;
  }
  if (call.name == "div" || call.name == "curl") {
    require_vector(operands[0]);
    call.parts = call.name == "curl" ? 3 : 0;
  } else if (call.name != "abs") {
    std::ranges::for_each(operands, require_number);
  }
  if (call.name == "grad") {
    const auto uses = [&](const char* name) { return find_name(operands[0], name) != nullptr; };
    call.parts = uses("z") || uses("ρ") || uses("φ") ? 3 : 2;
  }
  return call;
}

Term expression_of(const Syntax& syntax) {
  std::vector<Term> terms;
  for (const Statement& statement : syntax.statements) {
    if (!statement.relations.empty()) {
      throw FormulaError("an expression is wanted here; leave out the equation or inequality",
                         statement.sides[1].position);
    }
    terms.push_back(statement.sides[0]);
  }
  const std::size_t position = terms[0].position;
  return terms.size() == 1 ? std::move(terms[0]) : vector_of(std::move(terms), position);
}

Term vector_of(std::vector<Term> components, std::size_t position) {
  if (components.size() > 3) {
    throw FormulaError("a vector has two or three parts; write decimals with a point, as in 0.5",
                       components[3].position);
  }
  std::ranges::for_each(components, require_number);
  const auto parts = static_cast<int>(components.size());
  return {Term::Kind::vector, position, "", 0, std::move(components), parts};
}

Term number_term(double value) {
  Term size{Term::Kind::number, 1, "", std::abs(value)};
  return value < 0 ? negated(std::move(size)) : std::move(size);
}

}  // namespace vitrine::exhibits::maths
