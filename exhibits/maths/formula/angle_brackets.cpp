#include "exhibits/maths/formula/angle_brackets.hpp"

#include <algorithm>
#include <optional>

namespace vitrine::exhibits::maths {
namespace {

struct AngleMatch {
  std::size_t closer;
  int commas;
};

/// The > after the < at `opener`, if only a list stands between them.
std::optional<AngleMatch> find_closing_angle(const std::vector<Token>& tokens, std::size_t opener) {
  int depth = 0;
  int commas = 0;
  for (std::size_t i = opener + 1; i < tokens.size() && depth >= 0; ++i) {
    const Token& token = tokens[i];
    depth += (token.opens() ? 1 : 0) - (token.closes() ? 1 : 0);
    if (depth != 0) {
      continue;
    }
    if (token.is(">") || token.is(">=")) {
      return commas > 0 ? std::optional(AngleMatch{i, commas}) : std::nullopt;
    }
    if (token.is_any({"=", "<", "<=", "!=", ":", "and", "&", "row"})) {
      break;
    }
    commas += token.is(",") ? 1 : 0;
  }
  return std::nullopt;
}

bool follows_operand(const std::vector<Token>& tokens, std::size_t index) {
  if (index == 0) {
    return false;
  }
  const Token& before = tokens[index - 1];
  if (before.is("|")) {
    const auto end = tokens.begin() + static_cast<std::ptrdiff_t>(index);
    return std::count_if(tokens.begin(), end, [](const Token& bar) { return bar.is("|"); }) % 2 ==
           0;
  }
  return before.closes() ||
         (before.kind != Token::Kind::symbol && before.kind != Token::Kind::function);
}

/// Whether what starts at `index` could be the right side of an inequality between numbers.
bool starts_number(const std::vector<Token>& tokens, std::size_t index) {
  const Token& token = tokens[index];
  if (token.is_any({"+", "-"})) {
    return tokens[index + 1].style != Token::Style::angled;
  }
  return token.kind != Token::Kind::end && !token.closes() && !token.is_any({",", "=", "*", "/"});
}

}  // namespace

std::vector<Token> with_angle_brackets(std::vector<Token> tokens, bool wants_vector) {
  const auto insert_equals = [&](std::size_t index, std::size_t position) {
    tokens.insert(tokens.begin() + static_cast<std::ptrdiff_t>(index),
                  {Token::Kind::symbol, "=", position});
  };
  // From the right, so that a vector inside another is in brackets by then.
  for (std::size_t i = tokens.size(); i-- > 0;) {
    const bool after_equals = tokens[i].is("=<");
    if (!tokens[i].is("<") && !after_equals) {
      continue;
    }
    tokens[i].text = after_equals ? "<=" : "<";
    const std::optional<AngleMatch> match = find_closing_angle(tokens, i);
    if (!match || (match->commas == 1 && !wants_vector && follows_operand(tokens, i) &&
                   starts_number(tokens, match->closer + 1))) {
      continue;
    }
    if (tokens[match->closer].is(">=")) {
      insert_equals(match->closer + 1, tokens[match->closer].position + 1);
    }
    tokens[match->closer].text = ")";
    tokens[i].text = "(";
    tokens[i].style = Token::Style::angled;
    if (after_equals) {
      insert_equals(i, tokens[i].position++);
    }
  }
  return tokens;
}

}  // namespace vitrine::exhibits::maths
