#include "exhibits/text/latex/math_spans.hpp"

#include <array>
#include <optional>

namespace vitrine::exhibits {
namespace {

struct FormulaMarks {
  std::string_view open;
  std::string_view close;
  TextSpan::Kind kind;
};

constexpr auto formula_marks = std::to_array<FormulaMarks>({
    {"$$", "$$", TextSpan::Kind::displayed_formula},
    {"$", "$", TextSpan::Kind::formula},
    {"\\(", "\\)", TextSpan::Kind::formula},
    {"\\[", "\\]", TextSpan::Kind::displayed_formula},
});

bool is_among_bytes(char byte, std::string_view bytes) {
  return bytes.find(byte) != std::string_view::npos;
}

/// Where the formula that starts at `from` ends. The search stops at the next opening mark, so that
/// marks without partners cost no more than the text is long.
std::optional<std::size_t> end_of_formula(std::string_view text, std::size_t from,
                                          const FormulaMarks& marks) {
  std::size_t at = from;
  while (at < text.size() && !text.substr(at).starts_with(marks.close)) {
    if (text.substr(at).starts_with(marks.open)) {
      return std::nullopt;
    }
    at += text[at] == '\\' ? 2 : 1;
  }
  if (at >= text.size() || at == from) {
    return std::nullopt;
  }
  constexpr std::string_view spaces = " \t\r\n";
  const bool is_price = is_among_bytes(text[from], spaces) ||
                        is_among_bytes(text[at - 1], spaces) ||
                        (at + 1 < text.size() && is_among_bytes(text[at + 1], "0123456789"));
  return marks.open == "$" && is_price ? std::nullopt : std::optional(at);
}

struct SplitText {
  std::vector<TextSpan> spans;
  std::vector<std::string_view> written;  // for each formula
};

SplitText split_text(std::string_view text) {
  std::vector<TextSpan> spans;
  std::vector<std::string_view> written;
  const auto add_words = [&spans](std::string_view words) {
    if (spans.empty() || spans.back().kind != TextSpan::Kind::words) {
      spans.emplace_back();
    }
    spans.back().text += words;
  };
  while (!text.empty()) {
    std::size_t taken = 0;
    for (const FormulaMarks& marks : formula_marks) {
      const std::size_t from = marks.open.size();
      if (const auto end = taken == 0 && text.starts_with(marks.open)
                               ? end_of_formula(text, from, marks)
                               : std::nullopt) {
        taken = *end + marks.close.size();
        spans.push_back({marks.kind, std::string(text.substr(from, *end - from))});
        written.push_back(text.substr(0, taken));
      }
    }
    if (taken == 0 && text.starts_with("\\$")) {
      add_words("$");
      taken = 2;
    } else if (taken == 0) {
      taken = std::min(text.find_first_of("$\\", text.starts_with("$$") ? 2 : 1), text.size());
      add_words(text.substr(0, taken));
    }
    text.remove_prefix(taken);
  }
  return {std::move(spans), std::move(written)};
}

}  // namespace

std::vector<TextSpan> split_at_formulas(std::string_view text) {
  return split_text(text).spans;
}

std::vector<std::string_view> formulas_as_written(std::string_view text) {
  return split_text(text).written;
}

}  // namespace vitrine::exhibits
