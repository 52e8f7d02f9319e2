#include "exhibits/text/paragraph.hpp"

#include <algorithm>
#include <cstdint>

#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace vitrine::exhibits {

std::u32string decode_utf8(std::string_view text) {
  std::u32string characters;
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  const auto length = static_cast<std::ptrdiff_t>(text.size());
  for (std::ptrdiff_t at = 0; at < length;) {
    UChar32 character = 0;
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): within ICU's macro
    U8_NEXT_OR_FFFD(bytes, at, length, character);
    characters.push_back(static_cast<char32_t>(character));
  }
  return characters;
}

std::vector<Paragraph> paragraphs_of(const RichText& text, std::size_t max_bytes) {
  std::vector<Paragraph> paragraphs(1);
  char32_t previous = 0;
  for (const TextRun& run : text) {
    std::u32string characters = decode_utf8(std::string_view(run.text).substr(0, max_bytes));
    const bool too_long = run.text.size() > max_bytes;
    if (too_long) {
      // In place of the last character, which the cut may have broken.
      characters.resize(std::max<std::size_t>(characters.size(), 1));
      characters.back() = U'…';
    }
    for (const char32_t character : characters) {
      if (character == U'\r' || (character == U'\n' && previous != U'\r') ||
          character == U'\u2028' || character == U'\u2029') {
        paragraphs.emplace_back();
      } else if (character == U'\t' ||
                 u_charType(static_cast<UChar32>(character)) != U_CONTROL_CHAR) {
        paragraphs.back().characters.push_back(character == U'\t' ? U' ' : character);
        paragraphs.back().styles.push_back(&run.style);
      }
      previous = character;
    }
    if (too_long) {
      break;
    }
    max_bytes -= run.text.size();
  }
  return paragraphs;
}

}  // namespace vitrine::exhibits
