#include "exhibits/maths/formula/syntax.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vitrine::exhibits::maths {
namespace {

bool is_number(const Term& term, double value) {
  return term.kind == Term::Kind::number && term.number == value;
}

/// Removes a leading minus, and says whether there was one.
bool take_minus(Term& term) {
  if (term.kind != Term::Kind::negate) {
    return false;
  }
  Term inner = std::move(term.operands[0]);
  term = std::move(inner);
  return true;
}

Term with_sign(bool negative, Term term) {
  if (!negative || is_number(term, 0) || take_minus(term)) {
    return term;
  }
  return negated(std::move(term));
}

Term tidy_sum(bool subtracts, Term left, Term right) {
  subtracts = subtracts != take_minus(right);
  if (is_number(right, 0)) {
    return left;
  }
  if (is_number(left, 0)) {
    return with_sign(subtracts, std::move(right));
  }
  return combined(subtracts ? Term::Kind::subtract : Term::Kind::add, std::move(left),
                  std::move(right));
}

Term tidy_product(Term::Kind kind, Term left, Term right) {
  const bool negative = take_minus(left) != take_minus(right);
  const bool multiplies = kind == Term::Kind::multiply;
  if (is_number(right, 1) || (is_number(left, 0) && !is_number(right, 0))) {
    return with_sign(negative, std::move(left));
  }
  if (multiplies && (is_number(left, 1) || is_number(right, 0))) {
    return with_sign(negative, std::move(right));
  }
  if (multiplies && left.kind == Term::Kind::number && right.kind == Term::Kind::number) {
    left.number *= right.number;
    return with_sign(negative, std::move(left));
  }
  return with_sign(negative, combined(kind, std::move(left), std::move(right)));
}

/// Whether the term gives this variable of its first operand a value.
bool binds(const Term& term, std::string_view name) {
  return term.kind == Term::Kind::applied && name.size() == 1 &&
         term.name.find(name) != std::string::npos;
}

}  // namespace

Term combined(Term::Kind kind, Term left, Term right) {
  Term result{kind, left.position};
  if (kind == Term::Kind::cross) {
    result.parts = 3;
  } else if (kind <= Term::Kind::power) {
    result.parts = std::max(left.parts, right.parts);
  }
  result.operands.push_back(std::move(left));
  result.operands.push_back(std::move(right));
  return result;
}

Term negated(Term term) {
  Term result{.kind = Term::Kind::negate, .position = term.position, .parts = term.parts};
  result.operands.push_back(std::move(term));
  return result;
}

void collect_names(const Term& term, std::vector<std::string>& names) {
  if (term.kind == Term::Kind::name && std::ranges::find(names, term.name) == names.end()) {
    names.push_back(term.name);
  }
  for (const Term& operand : term.operands) {
    const auto known = static_cast<std::ptrdiff_t>(names.size());
    collect_names(operand, names);
    if (&operand == term.operands.data()) {
      names.erase(std::remove_if(names.begin() + known, names.end(),
                                 [&](const std::string& name) { return binds(term, name); }),
                  names.end());
    }
  }
}

const Term* find_name(const Term& term, std::string_view name) {
  for (std::size_t i = binds(term, name) ? 1 : 0; i < term.operands.size(); ++i) {
    if (const Term* found = find_name(term.operands[i], name)) {
      return found;
    }
  }
  return term.is_name(name) ? &term : nullptr;
}

Term substituted(const Term& term, const Parameters& values) {
  if (const auto value = values.find(term.name);
      term.kind == Term::Kind::name && value != values.end()) {
    return with_sign(value->second < 0,
                     {Term::Kind::number, term.position, "", std::abs(value->second)});
  }
  Term result{term.kind, term.position, term.name, term.number, {}, term.parts};
  std::vector<Term>& operands = result.operands;
  for (const Term& operand : term.operands) {
    operands.push_back(substituted(operand, values));
  }
  switch (term.kind) {
    case Term::Kind::negate:
      return with_sign(true, std::move(operands[0]));
    case Term::Kind::add:
    case Term::Kind::subtract:
      return tidy_sum(term.kind == Term::Kind::subtract, std::move(operands[0]),
                      std::move(operands[1]));
    case Term::Kind::multiply:
    case Term::Kind::divide:
      return tidy_product(term.kind, std::move(operands[0]), std::move(operands[1]));
    case Term::Kind::power:
      return std::move(is_number(operands[1], 1) ? operands[0] : result);
    default:
      return result;
  }
}

}  // namespace vitrine::exhibits::maths
