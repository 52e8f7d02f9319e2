#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "exhibits/text/latex/math_node.hpp"
#include "exhibits/text/rich_text.hpp"

namespace vitrine::exhibits {

/// Characters with no line feed among them. The styles point into the text it was made from.
struct Paragraph {
  std::u32string characters;
  std::vector<const TextStyle*> styles;  // one for each character
  std::map<std::size_t, MathNode>
      formulas;            // by the place of the one character that stands for each
  bool displayed = false;  // it is one formula, on a line of its own
};

/// A bad byte becomes U+FFFD.
std::u32string decode_utf8(std::string_view text);
std::string encode_utf8(std::u32string_view characters);

/// Splits at line ends of any convention, turns tabs into spaces and drops control characters.
/// What follows the first `max_bytes` becomes an ellipsis.
std::vector<Paragraph> paragraphs_of(const RichText& text, std::size_t max_bytes);

}  // namespace vitrine::exhibits
