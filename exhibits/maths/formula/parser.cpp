#include <algorithm>
#include <array>
#include <numbers>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "exhibits/maths/formula/syntax.hpp"
#include "exhibits/maths/formula/tokens.hpp"
#include "exhibits/maths/formula/vocabulary.hpp"

namespace vitrine::exhibits::maths {
namespace {

bool opens_bracket(const Token& token) {
  return token.is("(") || token.is("[") || token.is("{");
}
bool closes_bracket(const Token& token) {
  return token.is(")") || token.is("]") || token.is("}");
}

Term call_of(std::string name, std::size_t position, Term argument) {
  Term call{Term::Kind::call, position, std::move(name)};
  call.operands.push_back(std::move(argument));
  return call;
}

/// Recursive descent. Products written without a sign bind like those with one, so `1/2x` is x/2.
class Parser {
 public:
  Parser(std::vector<Token> tokens, const Parameters& declared)
      : tokens_(std::move(tokens)), declared_(declared) {}

  Syntax formula() {
    if (peek().kind == Token::Kind::end) {
      fail("the formula is empty; type one such as z = x^2 - y^2");
    }
    Syntax syntax;
    if (peek().text == "z" && peek(1).is("=") && heading_length(2) > 0) {
      next_ += 2;
    }
    if (const std::size_t length = heading_length(0); length > 0 && !at_coordinate()) {
      for (std::size_t i = 0; i + 2 < length; i += 2) {
        syntax.heading.push_back(peek(i).text);
      }
      next_ += length;
    }
    const std::optional<Token> bracket = at_tuple() ? std::optional(advance()) : std::nullopt;
    do {
      syntax.statements.push_back(statement());
    } while (accept(","));
    if (bracket) {
      close(*bracket);
    }
    if (peek().kind != Token::Kind::end) {
      fail(closes_bracket(peek())
               ? fmt::format("this '{}' closes nothing; remove it or open a bracket", peek().text)
               : fmt::format("'{}' is out of place; remove it", peek().text));
    }
    return syntax;
  }

 private:
  const Token& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
  }
  const Token& advance() { return tokens_[std::min(next_++, tokens_.size() - 1)]; }
  bool accept(std::string_view symbol) {
    const bool found = peek().is(symbol);
    next_ += found ? 1 : 0;
    return found;
  }
  [[noreturn]] void fail(const std::string& message) const {
    throw FormulaError(message, peek().position);
  }

  bool at_coordinate() const {
    return peek().text == "x" || peek().text == "y" || peek().text == "z";
  }

  /// The number of tokens in `f(x, y) =` if that stands here. `a(x) =` is a product.
  std::size_t heading_length(std::size_t from) const {
    const Token& name = peek(from);
    if (name.kind != Token::Kind::name || !peek(from + 1).is("(")) {
      return 0;
    }
    std::size_t last = from + 2;
    while (peek(last).kind == Token::Kind::name && peek(last + 1).is(",")) {
      last += 2;
    }
    const bool is_function =
        last > from + 2 ||
        (!declared_.contains(name.text) &&
         (peek(last).text == "t" || name.text == "f" || name.text == "g" || name.text == "h"));
    const bool complete =
        peek(last).kind == Token::Kind::name && peek(last + 1).is(")") && peek(last + 2).is("=");
    return is_function && complete ? last + 3 - from : 0;
  }

  bool at_tuple() const {
    int depth = 0;
    for (std::size_t i = 0; peek(i).kind != Token::Kind::end && (i == 0 || depth > 0); ++i) {
      depth += (opens_bracket(peek(i)) ? 1 : 0) - (closes_bracket(peek(i)) ? 1 : 0);
      if (depth == 1 && peek(i).is(",")) {
        return true;
      }
    }
    return false;
  }

  std::optional<Relation> relation() {
    constexpr std::array symbols{"=", "<", "<=", ">", ">="};
    for (std::size_t i = 0; i < symbols.size(); ++i) {
      if (accept(symbols[i])) {
        return static_cast<Relation>(i);
      }
    }
    return std::nullopt;
  }

  Statement statement() {
    Statement result;
    if (const std::size_t length = heading_length(0); length > 0 && at_coordinate()) {
      result.sides.push_back({Term::Kind::name, peek().position, peek().text});  // x(t) =
      next_ += length - 1;
    } else {
      result.sides.push_back(sum());
    }
    while (const std::optional<Relation> next = relation()) {
      result.relations.push_back(*next);
      result.sides.push_back(sum());
    }
    return result;
  }

  Term sum() {
    Term result = product();
    while (peek().is("+") || peek().is("-")) {
      const Term::Kind kind = advance().is("+") ? Term::Kind::add : Term::Kind::subtract;
      result = combined(kind, std::move(result), product());
    }
    return result;
  }

  bool at_factor() const {
    const Token& token = peek();
    if (token.kind != Token::Kind::symbol) {
      return token.kind != Token::Kind::end;
    }
    return opens_bracket(token) || token.is("√") || token.is("\\") || (token.is("|") && !in_bars_);
  }

  Term times_next_factor(Term left) {
    if (peek().kind == Token::Kind::number && tokens_[next_ - 1].kind == Token::Kind::number) {
      fail("two numbers stand side by side; put an operator between them");
    }
    return combined(Term::Kind::multiply, std::move(left), power());
  }

  Term product() {
    Term result = signed_power();
    while (true) {
      if (peek().is("*") || peek().is("/")) {
        const Term::Kind kind = advance().is("*") ? Term::Kind::multiply : Term::Kind::divide;
        result = combined(kind, std::move(result), signed_power());
      } else if (at_factor()) {
        result = times_next_factor(std::move(result));
      } else {
        return result;
      }
    }
  }

  bool minus_signs() {
    bool negative = false;
    while (peek().is("+") || peek().is("-")) {
      negative = negative != advance().is("-");
    }
    return negative;
  }

  Term signed_power() { return minus_signs() ? negated(power()) : power(); }

  /// Every recursion passes through here.
  Term nested(Term (Parser::*rule)()) {
    if (++depth_ > max_formula_nesting) {
      fail(fmt::format("the formula nests more than {} deep; simplify it", max_formula_nesting));
    }
    Term result = (this->*rule)();
    --depth_;
    return result;
  }

  Term power() {
    Term base = primary();
    return accept("^") ? combined(Term::Kind::power, std::move(base), nested(&Parser::signed_power))
                       : std::move(base);
  }

  void close(const Token& open) {
    const std::string closer =
        open.is("|") ? "|" : std::string(1, ")]}"[std::string_view("([{").find(open.text)]);
    if (!accept(closer)) {
      fail(fmt::format("the '{}' at character {} is not closed; add '{}'", open.text, open.position,
                       closer));
    }
  }

  std::vector<Term> bracketed(std::size_t most) {
    const Token& open = advance();
    const bool was_in_bars = std::exchange(in_bars_, open.is("|"));
    std::vector<Term> terms;
    do {
      terms.push_back(nested(&Parser::sum));
    } while (terms.size() < most && accept(","));
    if (peek().is(",")) {
      fail("there is one comma too many; write decimals with a point, as in 0.5");
    }
    close(open);
    in_bars_ = was_in_bars;
    return terms;
  }

  Term primary() {
    const Token& token = peek();
    if (opens_bracket(token)) {
      return std::move(bracketed(1).front());
    }
    if (token.is("|")) {
      return call_of("abs", token.position, std::move(bracketed(1).front()));
    }
    if (accept("\\")) {
      Term numerator = nested(&Parser::primary);
      return combined(Term::Kind::divide, std::move(numerator), nested(&Parser::primary));
    }
    if (accept("√")) {
      return radical(token.position);
    }
    switch (token.kind) {
      case Token::Kind::number:
        return {Term::Kind::number, token.position, "", advance().number};
      case Token::Kind::name:
        return {Term::Kind::name, token.position, advance().text};
      case Token::Kind::constant:
        advance();
        return {Term::Kind::constant, token.position, token.text,
                token.text == "e" ? std::numbers::e : std::numbers::pi};
      case Token::Kind::function:
        return application();
      case Token::Kind::end:
        fail("the formula ends too soon; add a number or a name");
      default:
        fail(fmt::format("something is missing before '{}'; add a number or a name", token.text));
    }
  }

  Term radical(std::size_t position) {
    if (!peek().is("[")) {
      return call_of("sqrt", position, nested(&Parser::primary));
    }
    Term index = primary();
    if (!peek().is("{")) {
      return call_of("sqrt", position, std::move(index));
    }
    Term exponent =
        combined(Term::Kind::divide, {Term::Kind::number, position, "", 1}, std::move(index));
    return combined(Term::Kind::power, primary(), std::move(exponent));
  }

  /// The `2x` of `sin 2x cos y`. A bracket joins it only after constants, as in `sin 2(x + y)`.
  Term bare_argument() {
    const bool negative = minus_signs();
    bool only_constants =
        peek().kind == Token::Kind::number || peek().kind == Token::Kind::constant;
    Term result = power();
    while (at_factor() && peek().kind != Token::Kind::function &&
           (only_constants || !opens_bracket(peek()))) {
      only_constants = only_constants && peek().kind == Token::Kind::constant;
      result = times_next_factor(std::move(result));
    }
    return negative ? negated(std::move(result)) : std::move(result);
  }

  Term application() {
    const Token& name = advance();
    const KnownFunction& function = *find_function(name.text);
    Term call{Term::Kind::call, name.position, name.text};
    std::optional<Term> base;
    if (name.text == "log" && accept("_")) {
      base = nested(&Parser::primary);
    }
    std::optional<Term> exponent;
    if (accept("^")) {
      exponent = minus_signs() ? negated(nested(&Parser::primary)) : nested(&Parser::primary);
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
    if (opens_bracket(peek())) {
      call.operands = bracketed(function.most_arguments);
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
    return exponent ? combined(Term::Kind::power, std::move(call), std::move(*exponent))
                    : std::move(call);
  }

  std::vector<Token> tokens_;
  const Parameters& declared_;
  std::size_t next_ = 0;
  int depth_ = 0;
  bool in_bars_ = false;
};

}  // namespace

Syntax parse(std::string_view text, const Parameters& declared) {
  Syntax syntax = Parser(tokenize(text, declared), declared).formula();
  syntax.text = text;
  return syntax;
}

}  // namespace vitrine::exhibits::maths
