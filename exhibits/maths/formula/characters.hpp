#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vitrine::exhibits::maths {

/// A formula with its typography undone: raised and lowered digits, true minus signs, styled
/// letters and LaTeX commands are all in the forms typed at a keyboard.
struct PlainText {
  std::string bytes;                   // ASCII, but for Greek letters and √ ⟨ · ×
  std::vector<std::size_t> positions;  // of each byte's character in the original, and of the end
};

/// What stands in plain text for the marks of LaTeX's cases. No formula has control characters.
constexpr std::string_view cases_begin = "\x01";
constexpr std::string_view cases_row = "\x02";
constexpr std::string_view cases_end = "\x03";

/// Throws FormulaError for text that is too long or has a character with no meaning here.
PlainText plain_text(std::string_view text);

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
constexpr bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

}  // namespace vitrine::exhibits::maths
