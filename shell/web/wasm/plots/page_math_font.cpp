#include <algorithm>
#include <array>

#include "exhibits/text/latex/math_font.hpp"
#include "shell/web/wasm/plots/page_fonts.hpp"

namespace vitrine::exhibits {
namespace {

/// The MATH table of TeX Gyre Schola, which the site carries, in thousandths of an em and in the
/// order of hb_ot_math_constant_t. A canvas cannot read it.
constexpr std::array<short, 56> schola_constants{
    77,  60,  1333, 1333, 130, 260, 486, 702, 239, 312, 120, 346, 287,  208,
    239, 130, 325,  40,   100, 100, 100, 459, 395, 629, 234, 642, 100,  130,
    100, 459, 100,  100,  395, 629, 234, 642, 100, 130, 70,  100, 130,  300,
    66,  100, 70,   50,   100, 70,  50,  100, 100, 70,  100, 40,  -428, 55};

MathBox box_of(const FontLibrary& fonts, unsigned index, float em, glm::vec2 stretch) {
  const PageGlyph& glyph = fonts[index];
  const glm::vec2 scale = em * stretch;
  // A combining accent has no width of its own, and lies to the left of its origin.
  const float middle =
      glyph.advance > 0 ? glyph.advance / 2 : (glyph.ink_min.x + glyph.ink_max.x) / 2;
  return {.glyphs = {{.index = index, .size = em, .stretch = stretch}},
          .width = glyph.advance * scale.x,
          .ascent = glyph.ink_max.y * scale.y,
          .descent = -glyph.ink_min.y * scale.y,
          .italic = std::max(glyph.ink_max.x - glyph.advance, 0.0F) * scale.x,
          .accent_at = middle * scale.x,
          .is_glyph = true};
}

}  // namespace

MathFont::MathFont(const FontLibrary& fonts, const TextStyle& words, MathStyle style)
    : fonts_(&fonts), words_(&words), font_(nullptr), style_(style), em_(em_of(words, style)) {}

float MathFont::operator[](hb_ot_math_constant_t constant) const {
  return static_cast<float>(schola_constants.at(constant)) * em_ / 1000;
}

MathBox MathFont::symbols(const std::u32string& text) const {
  return text.empty() ? MathBox()
                      : box_of(*fonts_, fonts_->index_of("x", encode_utf8(text)), em_, {1, 1});
}

// A canvas cannot reach a font's larger forms, so the usual one is stretched.
MathBox MathFont::grown(char32_t character, float length, hb_direction_t direction) const {
  const unsigned index = fonts_->index_of("x", encode_utf8({&character, 1}));
  const glm::vec2 ink = ((*fonts_)[index].ink_max - (*fonts_)[index].ink_min) * em_;
  const bool upright = direction == HB_DIRECTION_BTT;
  const float stretch = std::max(length / std::max(upright ? ink.y : ink.x, 0.01F), 1.0F);
  MathBox box = box_of(
      *fonts_, index, em_,
      upright ? glm::vec2(std::min(std::sqrt(stretch), 1.35F), stretch) : glm::vec2(stretch, 1));
  const bool is_integral = character >= U'∫' && character <= U'∳';
  box.italic = is_integral ? 0.22F * em_ * stretch : box.italic;
  return box;
}

MathBox MathFont::rule(float width, float thickness) const {
  return box_of(*fonts_, fonts_->index_of("x", ""), em_, glm::vec2(width, thickness) / em_);
}

}  // namespace vitrine::exhibits
