#include "exhibits/maths/formula/parser.hpp"
#include "exhibits/maths/formula/shapes.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// The operands are each condition with its value, and perhaps a last value.
Term cases_of(std::vector<Term> operands, std::size_t position) {
  if (operands.size() == 1) {
    return std::move(operands[0]);
  }
  int parts = 0;
  for (std::size_t i = 1; i <= operands.size(); i += 2) {
    const Term& value = operands[std::min(i, operands.size() - 1)];
    require_alike(operands[1], value);
    parts = std::max(parts, value.parts);
  }
  return {Term::Kind::cases, position, "", 0, std::move(operands), parts};
}

}  // namespace

bool Parser::at_comparison() const {
  return peek().is_any({"=", "!=", "<", "<=", ">", ">="});
}

Term Parser::chain(Term first) {
  if (!at_comparison()) {
    fail("a condition is wanted before this; write one such as x < 0");
  }
  while (at_comparison()) {
    const Token& sign = advance();
    Term right = nested(&Parser::sum, false);
    const Term& left = first.kind == Term::Kind::comparison ? first.operands[1] : first;
    if (sign.is("=") || sign.is("!=")) {
      require_alike(left, right);
    } else {
      require_number(left);
      require_number(right);
    }
    first = combined(Term::Kind::comparison, std::move(first), std::move(right));
    first.name = sign.text;
  }
  return first;
}

/// The rest of a condition whose first side has been read.
Term Parser::condition(Term first) {
  Term result = chain(std::move(first));
  while (accept("and")) {
    result = combined(Term::Kind::both, std::move(result), chain(nested(&Parser::sum, false)));
  }
  return result;
}

/// `{x < 0: -x, x^2}`
Term Parser::pieces() {
  const Token& open = advance();
  const bool was_in_bars = std::exchange(in_bars_, false);
  std::vector<Term> operands;
  do {
    Term first = nested(&Parser::sum);
    if (!at_comparison() && !peek().is(":")) {
      operands.push_back(std::move(first));
      if (peek().is(",")) {
        fail("only the last piece may lack a condition; write {x < 0: -x, x^2}");
      }
      break;
    }
    operands.push_back(condition(std::move(first)));
    if (!accept(":")) {
      fail("a ':' and a value must follow the condition; write {x < 0: -x, x^2}");
    }
    operands.push_back(nested(&Parser::sum));
  } while (accept(","));
  close(open);
  in_bars_ = was_in_bars;
  return cases_of(std::move(operands), open.position);
}

/// After the `if` of `if(x < 0, -x, x^2)`.
Term Parser::choice(std::size_t position) {
  constexpr const char* usage =
      "if takes a condition and one or two values; write if(x < 0, -x, x^2)";
  if (!peek().is("(")) {
    fail(usage);
  }
  const Token& open = advance();
  const bool was_in_bars = std::exchange(in_bars_, false);
  std::vector<Term> operands;
  operands.push_back(condition(nested(&Parser::sum, false)));
  while (operands.size() < 3 && accept(",")) {
    operands.push_back(nested(&Parser::sum));
  }
  if (operands.size() == 1 || peek().is(",")) {
    fail(usage);
  }
  close(open);
  in_bars_ = was_in_bars;
  return cases_of(std::move(operands), position);
}

Term Parser::latex_cases() {
  const std::size_t position = advance().position;
  const bool was_in_bars = std::exchange(in_bars_, false);
  std::vector<Term> operands;
  do {
    if (operands.size() % 2 == 1) {
      fail("only the last row may lack a condition; write one after &");
    }
    Term value = nested(&Parser::sum);
    accept(",");
    if (accept("&") && !accept("otherwise")) {
      next_ += peek().text == "if" ? 1 : 0;
      Term holds = condition(nested(&Parser::sum, false));
      while (accept(",") && !peek().is_any({"row", "end"})) {
        holds = combined(Term::Kind::both, std::move(holds), chain(nested(&Parser::sum, false)));
      }
      operands.push_back(std::move(holds));
    }
    operands.push_back(std::move(value));
  } while (accept("row") && !peek().is("end"));
  if (!accept("end")) {
    fail("the cases are not closed here; end a row with \\\\, and the last with \\end{cases}");
  }
  in_bars_ = was_in_bars;
  return cases_of(std::move(operands), position);
}

}  // namespace vitrine::exhibits::maths
