#include <numbers>

#include <fmt/core.h>

#include "exhibits/maths/formula/parser.hpp"
#include "exhibits/maths/formula/shapes.hpp"

namespace vitrine::exhibits::maths {

Term Parser::sum() {
  Term result = product();
  while (peek().is("+") || peek().is("-")) {
    const Term::Kind kind = advance().is("+") ? Term::Kind::add : Term::Kind::subtract;
    Term right = product();
    // Where nothing calls for a vector, it is the vector in a mixed sum that is out of place.
    if (result.is_vector() != right.is_vector() && !units_ && !in_bars_) {
      require_number(result);
      require_number(right);
    }
    result = checked_combination(kind, std::move(result), std::move(right));
  }
  return result;
}

bool Parser::at_factor() const {
  const Token& token = peek();
  if (token.kind != Token::Kind::symbol) {
    return token.kind != Token::Kind::end;
  }
  return token.opens() || token.is("√") || token.is("\\") || (token.is("|") && !in_bars_);
}

Term Parser::times_next_factor(Term left) {
  if (peek().kind == Token::Kind::number && tokens_[next_ - 1].kind == Token::Kind::number) {
    fail("two numbers stand side by side; put an operator between them");
  }
  return checked_combination(Term::Kind::multiply, std::move(left), power());
}

/// Keeps the q of `p × q` from passing as a new slider.
void Parser::refuse_unknown_vector(const Term& term) const {
  if (term.kind == Term::Kind::name && !declared_.contains(term.name) &&
      !is_polar_name(term.name) &&
      std::string_view("x y z t").find(term.name) == std::string::npos) {
    require_vector(term);
  }
}

/// In a product of vectors i, j and k are the unit vectors, but these were read before it was seen.
void Parser::refuse_unit_letters(const Term& term) const {
  if (term.kind == Term::Kind::name && is_unit_letter({Token::Kind::name, term.name})) {
    throw FormulaError(fmt::format("'{}' could be a slider or a unit vector; list it in params, or "
                                   "write the vector in brackets",
                                   term.name),
                       term.position);
  }
  if ((term.kind >= Term::Kind::negate && term.kind <= Term::Kind::divide) ||
      term.kind == Term::Kind::cases || (term.kind == Term::Kind::call && term.name == "abs")) {
    for (const Term& operand : term.operands) {
      refuse_unit_letters(operand);
    }
  }
}

/// At a · or a ×, which between numbers is a plain product.
Term Parser::marked_product(Term left, bool after_dot) {
  const bool crosses = advance().style == Token::Style::cross;
  const bool is_triple = after_dot && crosses;
  const bool may_be_vector = left.is_vector() || is_triple;
  const bool had_units = std::exchange(units_, units_ || may_be_vector);
  Term right = signed_power();
  while (may_be_vector && !right.is_vector() && at_factor()) {  // the 3q of p × 3q
    right = times_next_factor(std::move(right));
  }
  units_ = had_units;
  if (is_triple && right.is_vector()) {
    return combined(Term::Kind::dot, std::move(left.operands[0]),
                    combined(Term::Kind::cross, std::move(left.operands[1]), std::move(right)));
  }
  if (left.is_vector() && right.is_vector()) {
    refuse_unit_letters(left);
    return combined(crosses ? Term::Kind::cross : Term::Kind::dot, std::move(left),
                    std::move(right));
  }
  if (left.is_vector() || right.is_vector()) {
    refuse_unknown_vector(left);
    refuse_unknown_vector(right);
  }
  return combined(Term::Kind::multiply, std::move(left), std::move(right));
}

Term Parser::product() {
  Term result = signed_power();
  for (bool has_sign = false;; has_sign = true) {
    if (peek().is("*") && peek().style != Token::Style::plain) {
      const bool after_dot = has_sign && result.kind == Term::Kind::dot;
      result = marked_product(std::move(result), after_dot);
    } else if (peek().is("*") || peek().is("/")) {
      const Term::Kind kind = advance().is("*") ? Term::Kind::multiply : Term::Kind::divide;
      result = checked_combination(kind, std::move(result), signed_power());
    } else if (at_factor()) {
      result = times_next_factor(std::move(result));
    } else {
      return result;
    }
  }
}

bool Parser::minus_signs() {
  bool negative = false;
  while (peek().is("+") || peek().is("-")) {
    negative = negative != advance().is("-");
  }
  return negative;
}

Term Parser::signed_power() {
  return minus_signs() ? negated(power()) : power();
}

/// Every recursion passes through here.
Term Parser::nested(Rule rule) {
  if (++depth_ > max_formula_nesting) {
    fail(fmt::format("the formula nests more than {} deep; simplify it", max_formula_nesting));
  }
  Term result = (this->*rule)();
  --depth_;
  return result;
}

Term Parser::nested(Rule rule, bool with_units) {
  const bool had_units = std::exchange(units_, with_units);
  Term result = nested(rule);
  units_ = had_units;
  return result;
}

Term Parser::power() {
  Term base = primary();
  return accept("^") ? checked_combination(Term::Kind::power, std::move(base),
                                           nested(&Parser::signed_power, false))
                     : std::move(base);
}

void Parser::close(const Token& open) {
  const std::string closer =
      open.is("|") ? "|" : std::string(1, ")]}"[std::string_view("([{").find(open.text)]);
  if (!accept(closer)) {
    const bool angled = open.style == Token::Style::angled;
    fail(fmt::format("the '{}' at character {} is not closed; add '{}'", angled ? "⟨" : open.text,
                     open.position, angled ? "⟩" : closer));
  }
}

std::vector<Term> Parser::bracketed(std::size_t most, bool with_units) {
  const Token& open = advance();
  const bool was_in_bars = std::exchange(in_bars_, open.is("|"));
  std::vector<Term> terms;
  do {
    terms.push_back(nested(&Parser::sum, with_units));
  } while (terms.size() < most && accept(","));
  if (peek().is(",")) {
    fail("there is one comma too many; write decimals with a point, as in 0.5");
  }
  close(open);
  in_bars_ = was_in_bars;
  return terms;
}

Term Parser::group() {
  if (peek().is("cases")) {
    return latex_cases();
  }
  const Contents contents = look_inside();
  if (contents.has_colon) {
    return pieces();
  }
  const std::size_t position = peek().position;
  return contents.has_comma ? vector_of(bracketed(3, false), position)
                            : std::move(bracketed(1, units_).front());
}

Term Parser::primary() {
  const Token& token = peek();
  if (token.opens()) {
    return group();
  }
  if (token.is("|")) {
    return {Term::Kind::call, token.position, "abs", 0, bracketed(1, units_)};
  }
  if (accept("\\")) {
    Term numerator = nested(&Parser::primary);
    return checked_combination(Term::Kind::divide, std::move(numerator), nested(&Parser::primary));
  }
  if (accept("√")) {
    return radical(token.position);
  }
  switch (token.kind) {
    case Token::Kind::number:
      return {Term::Kind::number, token.position, "", advance().number};
    case Token::Kind::name:
      return named();
    case Token::Kind::constant:
      advance();
      return {Term::Kind::constant, token.position, token.text,
              token.text == "e" ? std::numbers::e : std::numbers::pi};
    case Token::Kind::function:
      return application();
    case Token::Kind::end:
      fail("the formula ends too soon; add a number or a name");
    default:
      fail(token.is("<") ? "this '<' opens no vector; write one such as <1, 2, 3>"
                         : fmt::format("something is missing before '{}'; add a number or a name",
                                       token.text));
  }
}

Term Parser::radical(std::size_t position) {
  const bool may_be_index = peek().is("[");
  Term first = nested(&Parser::primary, false);
  if (!may_be_index || !peek().is("{")) {
    Term root{Term::Kind::call, position, "sqrt"};
    root.operands.push_back(std::move(first));
    return checked_call(std::move(root));
  }
  Term exponent = checked_combination(Term::Kind::divide, {Term::Kind::number, position, "", 1},
                                      std::move(first));
  return checked_combination(Term::Kind::power, nested(&Parser::primary, false),
                             std::move(exponent));
}

}  // namespace vitrine::exhibits::maths
