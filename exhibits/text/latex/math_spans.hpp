#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vitrine::exhibits {

struct TextSpan {
  enum class Kind { words, formula, displayed_formula };

  Kind kind = Kind::words;
  std::string text;  // without the marks round a formula
};

/// Parts text into words and LaTeX. A formula stands in `$...$` or `\(...\)`, and one on a line of
/// its own in `$$...$$` or `\[...\]`. A lone `$` opens one only if no space follows it, and the
/// next
/// `$` has no space before it and no digit after it, so prices stay as they are. `\$` is a `$`.
std::vector<TextSpan> split_at_formulas(std::string_view text);

/// The parts of `text` that are formulas, with their marks.
std::vector<std::string_view> formulas_as_written(std::string_view text);

}  // namespace vitrine::exhibits
