#include <algorithm>

#include "exhibits/language/language.hpp"
#include "exhibits/text/latex/math_layout.hpp"
#include "exhibits/text/words.hpp"
#include "shell/web/wasm/plots/page_fonts.hpp"

namespace vitrine::exhibits {
namespace {

bool is_letter(char32_t character) {
  return (character >= U'A' && character <= U'Z') || (character >= U'a' && character <= U'z') ||
         (character >= 0xC0 && character < 0x2000) || character >= 0x3040;
}

/// The direction of its first letter, or else `otherwise`.
bool reads_leftward(std::u32string_view text, bool otherwise) {
  const auto first = std::ranges::find_if(text, [](char32_t each) {
    return each != U'\uFFFC' && (runs_leftward(each) || is_letter(each));
  });
  return first == text.end() ? otherwise : runs_leftward(*first);
}

std::string style_letters(const TextStyle& style, bool leftward) {
  constexpr std::string_view faces = "sfmx";
  return faces[static_cast<std::size_t>(style.face)] + std::string(style.bold ? "b" : "") +
         (style.italic ? "i" : "") + (leftward ? "r" : "");
}

std::size_t end_of_word(const Paragraph& paragraph, std::size_t begin) {
  const auto is_apart = [&paragraph](std::size_t at) {
    const char32_t character = paragraph.characters[at];
    return character == U' ' || stands_alone(character) || paragraph.formulas.contains(at) ||
           paragraph.styles[at]->face == Typeface::mono;
  };
  std::size_t end = begin + 1;
  while (end < paragraph.characters.size() && !is_apart(begin) && !is_apart(end) &&
         paragraph.styles[end] == paragraph.styles[begin]) {
    ++end;
  }
  return end;
}

}  // namespace

bool runs_leftward(char32_t character) {
  return (character >= 0x590 && character < 0x900) || character == 0x200F ||
         (character >= 0xFB1D && character < 0xFF00);
}

bool stands_alone(char32_t character) {
  return character >= 0x2E80 && character < 0xD7B0;
}

bool starts_right_to_left(std::string_view text) {
  return reads_leftward(decode_utf8(text), false);
}

ShapedParagraph shape(const Paragraph& paragraph, const FontLibrary& fonts) {
  const std::u32string_view text = paragraph.characters;
  ShapedParagraph shaped{.right_to_left = reads_leftward(text, false)};
  const int rightward_level = shaped.right_to_left ? 2 : 0;
  bool after_leftward = shaped.right_to_left;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end) {
    end = end_of_word(paragraph, begin);
    const std::u32string_view word = text.substr(begin, end - begin);
    const TextStyle& style = *paragraph.styles[begin];
    // What has no letter runs as its neighbours do, if they agree, and else as the paragraph.
    const bool agree = after_leftward == reads_leftward(text.substr(end), shaped.right_to_left);
    after_leftward = reads_leftward(word, agree ? after_leftward : shaped.right_to_left);
    ShapedGlyph glyph{.style = &style,
                      .cluster = begin,
                      .level = after_leftward ? 1 : rightward_level,
                      .is_space = word == U" "};
    if (const auto formula = paragraph.formulas.find(begin); formula != paragraph.formulas.end()) {
      const MathStyle size = paragraph.displayed ? MathStyle::display : MathStyle::text;
      collect_formula(formula->second, {fonts, style, size}, glyph, shaped.glyphs);
      continue;
    }
    glyph.index = fonts.index_of(style_letters(style, after_leftward), encode_utf8(word));
    glyph.size = style.scale;
    glyph.advance = fonts[glyph.index].advance * style.scale;
    glyph.offset.y = style.rise;
    shaped.glyphs.push_back(glyph);
  }
  return shaped;
}

std::vector<bool> break_opportunities(const std::u32string& text) {
  std::vector<bool> allowed(text.size());
  for (std::size_t at = 1; at < text.size(); ++at) {
    allowed[at] = text[at] != U' ' &&
                  (text[at - 1] == U' ' || text[at - 1] == U'\u2002' || stands_alone(text[at]));
  }
  return allowed;
}

// Its one use is to keep a title's words whole, and here no word is ever broken.
std::vector<std::string_view> unbreakable_words(std::string_view /*text*/) {
  return {};
}

}  // namespace vitrine::exhibits
