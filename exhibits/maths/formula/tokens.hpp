#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "exhibits/maths/formula/formula.hpp"

namespace vitrine::exhibits::maths {

struct Token {
  enum class Kind { number, constant, name, function, symbol, end };

  Kind kind = Kind::end;
  std::string text;
  std::size_t position = 1;
  double number = 0;

  bool is(std::string_view symbol) const { return kind == Kind::symbol && text == symbol; }
};

/// Ends with an `end` token. A backslash is LaTeX's fraction. Throws FormulaError.
std::vector<Token> tokenize(std::string_view text, const Parameters& declared);

}  // namespace vitrine::exhibits::maths
