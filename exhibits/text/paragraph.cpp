#include "exhibits/text/paragraph.hpp"

#include <algorithm>
#include <cstdint>

#include <unicode/utf8.h>

#include "config/code_points.hpp"
#include "exhibits/text/latex/latex.hpp"
#include "exhibits/text/latex/math_spans.hpp"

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

std::string encode_utf8(std::u32string_view characters) {
  std::string text;
  for (const char32_t character : characters) {
    config::append_code_point(text, character);
  }
  return text;
}

namespace {

bool is_control_character(char32_t character) {
  return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

class ParagraphWriter {
 public:
  void add_words(const std::u32string& characters, const TextStyle& style) {
    for (const char32_t character : characters) {
      const bool ends_line = character == U'\r' || (character == U'\n' && previous_ != U'\r') ||
                             character == U'\u2028' || character == U'\u2029';
      if (ends_line) {
        paragraphs_.emplace_back();
      } else if (character == U'\t' || !is_control_character(character)) {
        add(character == U'\t' ? U' ' : character, style);
      }
      previous_ = character;
    }
  }

  void add_formula(const TextSpan& span, const TextStyle& style) {
    const bool displayed = span.kind == TextSpan::Kind::displayed_formula;
    if (displayed && !paragraphs_.back().characters.empty()) {
      paragraphs_.emplace_back();
    }
    add(U'\uFFFC', style);
    Paragraph& last = paragraphs_.back();
    last.formulas[last.characters.size() - 1] = parse_latex(span.text).row;
    last.displayed = displayed;
    previous_ = 0;
  }

  std::vector<Paragraph> finish() && { return std::move(paragraphs_); }

 private:
  void add(char32_t character, const TextStyle& style) {
    if (paragraphs_.back().displayed) {
      if (character == U' ') {
        return;
      }
      paragraphs_.emplace_back();
    }
    paragraphs_.back().characters.push_back(character);
    paragraphs_.back().styles.push_back(&style);
  }

  std::vector<Paragraph> paragraphs_ = std::vector<Paragraph>(1);
  char32_t previous_ = 0;
};

}  // namespace

std::vector<Paragraph> paragraphs_of(const RichText& text, std::size_t max_bytes) {
  ParagraphWriter writer;
  for (const TextRun& run : text) {
    std::string kept = run.text.substr(0, max_bytes);
    const bool too_long = run.text.size() > max_bytes;
    if (too_long) {
      // In place of the last character, which the cut may have broken.
      std::u32string characters = decode_utf8(kept);
      characters.resize(std::max<std::size_t>(characters.size(), 1));
      characters.back() = U'…';
      kept = encode_utf8(characters);
    }
    for (const TextSpan& span : run.style.face == Typeface::mono
                                    ? std::vector{TextSpan{.text = kept}}
                                    : split_at_formulas(kept)) {
      span.kind == TextSpan::Kind::words ? writer.add_words(decode_utf8(span.text), run.style)
                                         : writer.add_formula(span, run.style);
    }
    if (too_long) {
      break;
    }
    max_bytes -= run.text.size();
  }
  return std::move(writer).finish();
}

}  // namespace vitrine::exhibits
