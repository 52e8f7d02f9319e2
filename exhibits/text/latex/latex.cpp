#include "exhibits/text/latex/latex.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "exhibits/text/latex/latex_reader.hpp"
#include "exhibits/text/latex/math_spans.hpp"

namespace vitrine::exhibits {

ParsedLatex parse_latex(std::string_view source) {
  return LatexReader(source).read();
}

std::vector<std::string> latex_problems(std::string_view text) {
  constexpr std::size_t longest_quoted = 60;
  std::vector<std::string> problems;
  for (const TextSpan& span : split_at_formulas(text)) {
    if (span.kind == TextSpan::Kind::words) {
      continue;
    }
    const bool quotable =
        span.text.size() <= longest_quoted && span.text.find('\n') == std::string::npos;
    for (const std::string& problem : parse_latex(span.text).problems) {
      problems.push_back(
          fmt::format("in {}, {}", quotable ? '$' + span.text + '$' : "a formula", problem));
    }
  }
  return problems;
}

void warn_of_latex(const config::Value& value, std::string_view text) {
  for (const std::string& problem : latex_problems(text)) {
    value.warning(problem);
  }
}

}  // namespace vitrine::exhibits
