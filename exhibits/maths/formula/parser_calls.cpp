#include <fmt/core.h>

#include "exhibits/maths/formula/parser.hpp"
#include "exhibits/maths/formula/shapes.hpp"
#include "exhibits/maths/formula/vocabulary.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// Puts a borrowed term at the name that stands for it, so that a fault in it has a place in this
/// formula. Returns its size.
std::size_t move_to(Term& term, std::size_t position) {
  term.position = position;
  std::size_t size = 1;
  for (Term& operand : term.operands) {
    size += move_to(operand, position);
  }
  return size;
}

Term call_with(std::string name, std::size_t position, Term argument) {
  Term call{Term::Kind::call, position, std::move(name)};
  call.operands.push_back(std::move(argument));
  return checked_call(std::move(call));
}

void check_arguments(const Term& object, const std::string& variables,
                     const std::vector<Term>& arguments) {
  const bool takes_point = variables[0] == 'x';
  if (takes_point && arguments.size() == 1 && arguments[0].is_vector()) {
    return;
  }
  if (arguments.size() != variables.size() && (!takes_point || arguments.size() != 2)) {
    throw FormulaError(fmt::format("'{}' is a function of {} variable{}; give a number for each{}",
                                   object.name, variables.size(), variables.size() == 1 ? "" : "s",
                                   takes_point ? ", or a point" : ""),
                       arguments[0].position);
  }
  std::ranges::for_each(arguments, require_number);
}

}  // namespace

/// The `2x` of `sin 2x cos y`. A bracket joins it only after constants, as in `sin 2(x + y)`.
Term Parser::bare_argument() {
  const bool had_units = std::exchange(units_, false);
  const bool negative = minus_signs();
  bool only_constants = peek().kind == Token::Kind::number || peek().kind == Token::Kind::constant;
  Term result = power();
  const auto at_vector = [&] {  // as in cos t i
    const auto object = reading_.objects.find(peek().text);
    return (had_units && is_unit_letter(peek())) || look_inside().has_comma ||
           (object != reading_.objects.end() && object->second.meaning &&
            object->second.meaning->is_vector());
  };
  while (at_factor() && peek().kind != Token::Kind::function &&
         (only_constants || !peek().opens()) && !at_vector()) {
    only_constants = only_constants && peek().kind == Token::Kind::constant;
    result = times_next_factor(std::move(result));
  }
  units_ = had_units;
  return negative ? negated(std::move(result)) : std::move(result);
}

Term Parser::application() {
  const Token& name = advance();
  if (name.text == "if") {
    return choice(name.position);
  }
  if (name.text == "grad" || name.text == "div" || name.text == "curl") {
    return derivative(name);
  }
  const KnownFunction& function = *find_function(name.text);
  Term call{Term::Kind::call, name.position, name.text};
  std::optional<Term> base;
  if (name.text == "log" && accept("_")) {
    base = nested(&Parser::primary, false);
  }
  std::optional<Term> exponent;
  if (accept("^")) {
    exponent =
        minus_signs() ? negated(nested(&Parser::primary, false)) : nested(&Parser::primary, false);
  }
  if (exponent && exponent->kind == Term::Kind::negate && exponent->operands[0].number == 1) {
    if (find_function("arc" + name.text) == nullptr) {
      throw FormulaError(
          fmt::format("{0}^-1 is unclear; write 1/{0}(x) or name the inverse", name.text),
          name.position);
    }
    call.name = "arc" + name.text;
    exponent.reset();
  }
  const bool is_list = peek().style == Token::Style::angled && look_inside().has_comma;
  if (peek().opens() && !peek().is("cases") && !look_inside().has_colon && !is_list) {
    call.operands = bracketed(function.most_arguments, name.text == "dot" || name.text == "cross" ||
                                                           (units_ && name.text == "abs"));
  } else {
    call.operands.push_back(nested(&Parser::bare_argument));
  }
  if (call.operands.size() < function.fewest_arguments) {
    throw FormulaError(fmt::format("{0} takes two arguments; write {0}(a, b)", name.text),
                       name.position);
  }
  if (base) {
    call.operands.push_back(std::move(*base));
  }
  call = checked_call(std::move(call));
  return exponent ? checked_combination(Term::Kind::power, std::move(call), std::move(*exponent))
                  : std::move(call);
}

/// After grad, div, curl or ∇. `grad f(P)` is the gradient at P, and not that of a constant.
Term Parser::derivative(const Token& name) {
  std::string operation = name.text;
  bool is_laplacian = false;
  if (operation == "grad" && peek().is("*") && peek().style != Token::Style::plain) {
    operation = advance().style == Token::Style::dot ? "div" : "curl";
  } else if (operation == "grad" && accept("^")) {
    if (nested(&Parser::primary).number != 2) {
      throw FormulaError("∇ has no such power; write ∇^2 f or div grad f", name.position);
    }
    is_laplacian = true;
  }
  const auto derived = [&](Term operand) {
    Term result = call_with(operation, name.position, std::move(operand));
    return is_laplacian ? call_with("div", name.position, std::move(result)) : std::move(result);
  };
  if (peek().opens()) {
    return derived(nested(&Parser::primary, operation != "grad"));
  }
  Term operand = nested(&Parser::bare_argument);
  if (operation != "grad") {
    refuse_unit_letters(operand);
  }
  if (operand.kind != Term::Kind::applied) {
    return derived(std::move(operand));
  }
  operand.operands[0] = derived(std::move(operand.operands[0]));
  operand.parts = operand.operands[0].parts;
  return operand;
}

Term Parser::named() {
  const Token& name = advance();
  if (units_ && is_unit_letter(name)) {
    return {Term::Kind::unit, name.position, name.text, 0, {}, name.text == "k" ? 3 : 2};
  }
  const auto found = reading_.objects.find(name.text);
  if (found == reading_.objects.end()) {
    return {Term::Kind::name, name.position, name.text};
  }
  const auto& [meaning, variables, refusal] = found->second;
  if (!meaning) {
    throw FormulaError(refusal, name.position);
  }
  Term object{Term::Kind::object, name.position, name.text, 0, {*meaning}, meaning->parts};
  borrowed_terms_ += move_to(object, name.position);
  if (borrowed_terms_ > max_formula_terms) {
    throw FormulaError(fmt::format("with its objects written out, the formula has more than {} "
                                   "terms; simplify it",
                                   max_formula_terms),
                       name.position);
  }
  if (variables.empty() || !peek().is("(") || peek().style == Token::Style::angled) {
    return object;
  }
  Term applied{Term::Kind::applied, name.position, variables, 0, bracketed(3, false), object.parts};
  check_arguments(object, variables, applied.operands);
  applied.operands.insert(applied.operands.begin(), std::move(object));
  return applied;
}

}  // namespace vitrine::exhibits::maths
