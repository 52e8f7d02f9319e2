// The part of a MathFont that reads no font, which a browser compiles too.
#include <algorithm>
#include <array>
#include <utility>

#include "exhibits/text/latex/math_font.hpp"

namespace vitrine::exhibits {
namespace {

// A screen has fewer dots than a page, so scripts shrink less than the font would have them.
constexpr std::array style_sizes{1.0F, 1.0F, 0.76F, 0.62F};
constexpr float math_over_words = 1.1F;  // which evens the heights of their small letters

}  // namespace

void MathBox::place(const MathBox& part, glm::vec2 at) {
  for (ShapedGlyph glyph : part.glyphs) {
    glyph.offset += at;
    glyphs.push_back(glyph);
  }
  width = std::max(width, at.x + part.width);
  ascent = std::max(ascent, part.ascent + at.y);
  descent = std::max(descent, part.descent - at.y);
}

float MathFont::em_of(const TextStyle& words, MathStyle style) {
  return math_over_words * words.scale * style_sizes.at(static_cast<std::size_t>(style));
}

MathFont MathFont::for_scripts() const {
  return in(style_ < MathStyle::script ? MathStyle::script : MathStyle::script_script);
}

MathBox MathFont::words(const std::u32string& text, MathAlphabet alphabet) const {
  const TextStyle style{.face = words_->face,
                        .bold = alphabet == MathAlphabet::bold,
                        .italic = alphabet == MathAlphabet::italic,
                        .scale = em_ / math_over_words,
                        .font = words_->font};
  ShapedParagraph shaped = shape({text, std::vector(text.size(), &style)}, *fonts_);
  if (shaped.right_to_left) {
    std::ranges::reverse(shaped.glyphs);
  }
  MathBox box{.glyphs = std::move(shaped.glyphs),
              .ascent = 0.72F * style.scale,
              .descent = 0.2F * style.scale};
  for (ShapedGlyph& glyph : box.glyphs) {
    glyph.offset.x += box.width;
    box.width += std::exchange(glyph.advance, 0);
  }
  return box;
}

MathBox MathFont::tall(char32_t character, float height) const {
  return grown(character, height, HB_DIRECTION_BTT);
}

MathBox MathFont::wide(char32_t character, float width) const {
  return grown(character, width, HB_DIRECTION_LTR);
}

MathBox MathFont::on_axis(const MathBox& box) const {
  MathBox moved{.italic = box.italic};
  moved.append(box, (*this)[HB_OT_MATH_CONSTANT_AXIS_HEIGHT] - (box.ascent - box.descent) / 2);
  return moved;
}

}  // namespace vitrine::exhibits
