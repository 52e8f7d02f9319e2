#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "exhibits/maths/formula/formula.hpp"

namespace vitrine::exhibits::maths {

struct Token {
  enum class Kind { number, constant, name, function, symbol, end };
  enum class Style { plain, angled, dot, cross };  // how a "(" or a "*" was written

  Kind kind = Kind::end;
  std::string text;
  std::size_t position = 1;
  double number = 0;
  Style style = Style::plain;

  bool is(std::string_view symbol) const { return kind == Kind::symbol && text == symbol; }
  bool is_any(std::initializer_list<std::string_view> symbols) const {
    return kind == Kind::symbol && std::ranges::find(symbols, text) != symbols.end();
  }
  bool opens() const { return is_any({"(", "[", "{", "cases"}); }
  bool closes() const { return is_any({")", "]", "}", "end"}); }
};

/// Ends with an `end` token. A backslash is LaTeX's fraction, and its cases are the symbols
/// "cases", "&", "row" and "end". Throws FormulaError.
std::vector<Token> tokenize(std::string_view text, const Parameters& declared);
std::vector<Token> tokenize(std::string_view text, const Parameters& declared,
                            const Reading& reading);

}  // namespace vitrine::exhibits::maths
