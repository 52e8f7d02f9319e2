#include "exhibits/text/latex/math_font.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "exhibits/text/font_library.hpp"

namespace vitrine::exhibits {

MathFont::MathFont(const FontLibrary& fonts, const TextStyle& words, MathStyle style)
    : fonts_(&fonts),
      words_(&words),
      font_(&fonts.preferred({.face = Typeface::math})),
      style_(style),
      em_(em_of(words, style)) {}

float MathFont::scaled(hb_position_t units) const {
  return static_cast<float>(units) * em_ / Font::units_per_em;
}

float MathFont::operator[](hb_ot_math_constant_t constant) const {
  return scaled(hb_ot_math_get_constant(font_->shaper(), constant));
}

unsigned MathFont::glyph_of(char32_t character) const {
  hb_codepoint_t index = 0;
  hb_font_get_nominal_glyph(font_->shaper(), character, &index);
  return index;
}

MathBox MathFont::glyph(unsigned index, glm::vec2 stretch) const {
  hb_font_t* font = font_->shaper();
  hb_glyph_extents_t ink{};
  hb_font_get_glyph_extents(font, index, &ink);
  return {.glyphs = {{.font = font_, .index = index, .size = em_, .stretch = stretch}},
          .width = scaled(hb_font_get_glyph_h_advance(font, index)) * stretch.x,
          .ascent = scaled(ink.y_bearing) * stretch.y,
          .descent = -scaled(ink.y_bearing + ink.height) * stretch.y,
          .italic = scaled(hb_ot_math_get_glyph_italics_correction(font, index)),
          .accent_at = scaled(hb_ot_math_get_glyph_top_accent_attachment(font, index)) * stretch.x,
          .is_glyph = true};
}

MathBox MathFont::symbols(const std::u32string& text) const {
  if (!std::ranges::all_of(text, [this](char32_t character) { return font_->has(character); })) {
    return words(text, MathAlphabet::upright);
  }
  const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer(hb_buffer_create(),
                                                                          hb_buffer_destroy);
  const std::vector<hb_codepoint_t> characters(text.begin(), text.end());
  hb_buffer_add_utf32(buffer.get(), characters.data(), static_cast<int>(characters.size()), 0, -1);
  hb_buffer_set_direction(buffer.get(), HB_DIRECTION_LTR);
  hb_buffer_set_script(buffer.get(), HB_SCRIPT_MATH);
  // The font has sturdier forms for scripts.
  const hb_feature_t script_forms{hb_tag_from_string("ssty", -1),
                                  style_ < MathStyle::script ? 0U : 1U, HB_FEATURE_GLOBAL_START,
                                  HB_FEATURE_GLOBAL_END};
  hb_shape(font_->shaper(), buffer.get(), &script_forms, 1);
  unsigned count = 0;
  const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer.get(), &count);
  if (count == 1) {
    return glyph(infos[0].codepoint);
  }
  MathBox box{.is_glyph = true};
  for (unsigned i = 0; i < count; ++i) {
    box.append(glyph(infos[i].codepoint));
  }
  box.accent_at = box.width / 2;
  return box;
}

MathBox MathFont::grown(char32_t character, float length, hb_direction_t direction) const {
  std::array<hb_ot_math_glyph_variant_t, 16> forms{};
  auto count = static_cast<unsigned>(forms.size());
  hb_ot_math_get_glyph_variants(font_->shaper(), glyph_of(character), direction, 0, &count,
                                forms.data());
  if (count == 0) {
    return symbols({character});
  }
  for (unsigned i = 0; i < count; ++i) {
    if (scaled(forms[i].advance) >= length) {
      return glyph(forms[i].glyph);
    }
  }
  const float stretch = length / scaled(std::max(forms[count - 1].advance, 1));
  return glyph(forms[count - 1].glyph,
               direction == HB_DIRECTION_BTT ? glm::vec2(1, stretch) : glm::vec2(stretch, 1));
}

// A minus sign, stretched: so a bar is as sharp as the glyphs, and is drawn with them.
MathBox MathFont::rule(float width, float thickness) const {
  const unsigned minus = glyph_of(U'−');
  hb_glyph_extents_t ink{};
  hb_font_get_glyph_extents(font_->shaper(), minus, &ink);
  const glm::vec2 stretch(width / scaled(std::max(ink.width, 1)),
                          thickness / scaled(std::max(-ink.height, 1)));
  const glm::vec2 corner(scaled(ink.x_bearing), scaled(ink.y_bearing + ink.height));
  return {.glyphs = {{.font = font_,
                      .index = minus,
                      .size = em_,
                      .offset = -corner * stretch,
                      .stretch = stretch}},
          .width = width,
          .ascent = thickness};
}

}  // namespace vitrine::exhibits
