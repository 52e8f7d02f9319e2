#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "config/table.hpp"
#include "exhibits/text/latex/math_node.hpp"

namespace vitrine::exhibits {

struct ParsedLatex {
  MathNode row;
  std::vector<std::string> problems;  // each says what is wrong, and what is shown instead
};

/// Reads what stands between the dollar signs. Whatever is wrong, it gives something to show.
ParsedLatex parse_latex(std::string_view source);

/// Of every formula in an author's text.
std::vector<std::string> latex_problems(std::string_view text);
/// Warns of them at the value that holds the text.
void warn_of_latex(const config::Value& value, std::string_view text);

}  // namespace vitrine::exhibits
