#include "exhibits/text/markdown_mask.hpp"

#include <algorithm>

#include <unicode/uchar.h>

#include "exhibits/text/latex/math_spans.hpp"
#include "exhibits/text/paragraph.hpp"

namespace vitrine::exhibits {
namespace {

// A mark is blotted out with punctuation, and a formula with a letter, because which of the two
// stands beside an asterisk decides what that means.
constexpr char plain_punctuation = ',';
constexpr char plain_letter = 'x';

bool is_one_of(char byte, std::string_view bytes) {
  return bytes.find(byte) != std::string_view::npos;
}

// Scripts that are written without spaces have their emphasis between letters.
bool is_part_of_word(char32_t character) {
  const auto code = static_cast<UChar32>(character);
  const int breaks = u_getIntPropertyValue(code, UCHAR_LINE_BREAK);
  return (u_isalnum(code) || u_charType(code) == U_OTHER_NUMBER) &&
         u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH) != U_EA_WIDE &&
         breaks != U_LB_COMPLEX_CONTEXT;
}

bool joins_operands(std::string_view before, std::string_view after) {
  constexpr std::size_t longest_character = 4;
  if (before.empty() || after.empty()) {
    return false;
  }
  before.remove_prefix(before.size() - std::min(before.size(), longest_character));
  return (is_one_of(before.back(), ")]") || is_part_of_word(decode_utf8(before).back())) &&
         (is_one_of(after.front(), "([") ||
          is_part_of_word(decode_utf8(after.substr(0, longest_character)).front()));
}

void mask_inner_asterisks(std::string& text) {
  for (std::size_t at = text.find('*'); at != std::string::npos; at = text.find('*', at)) {
    const std::size_t end = std::min(text.find_first_not_of('*', at), text.size());
    const std::string_view whole = text;
    if (joins_operands(whole.substr(0, at), whole.substr(end))) {
      text.replace(at, end - at, end - at, plain_punctuation);
    }
    at = end;
  }
}

// `line` starts with no space.
bool starts_unwanted_block(std::string_view line, bool blocks) {
  const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
  const bool is_year = digits > 2;
  const bool is_rule = line.find_first_not_of("-*_=#+ \t") == std::string_view::npos;
  const bool is_bullet = line.starts_with("* ") || is_one_of(line.front(), "-+");
  const bool is_bare_number =
      digits > 0 && line.find_first_not_of(".) \t", digits) == std::string_view::npos;
  return is_rule || is_year || is_bare_number ||
         (!blocks && (digits > 0 || is_bullet || line.front() == '#'));
}

void mask_line_starts(std::string& text, bool blocks) {
  constexpr std::string_view space = " \t\r\n";
  for (std::size_t at = text.find_first_not_of(space); at != std::string::npos;) {
    const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size());
    if (starts_unwanted_block(std::string_view(text).substr(at, end - at), blocks)) {
      text[at] = plain_punctuation;
    }
    at = text.find_first_not_of(space, end);
  }
}

}  // namespace

std::string masked_for_markdown(std::string_view text, bool blocks) {
  std::string masked(text);
  for (const std::string_view formula : formulas_as_written(text)) {
    std::fill_n(masked.begin() + (formula.data() - text.data()), formula.size(), plain_letter);
  }
  mask_inner_asterisks(masked);
  mask_line_starts(masked, blocks);
  for (std::size_t at = 0; at < masked.size(); ++at) {
    const bool escapes = at + 1 < masked.size() && is_one_of(masked[at + 1], "*_#-+.");
    if (is_one_of(masked[at], "[<>&`~") || (masked[at] == '\\' && !escapes)) {
      masked[at] = plain_punctuation;
    }
  }
  return masked;
}

}  // namespace vitrine::exhibits
