#include "exhibits/text/shaping.hpp"

#include <algorithm>

#include <fribidi.h>
#include <hb.h>
#include <unicode/uchar.h>

#include "exhibits/text/font_library.hpp"
#include "exhibits/text/latex/math_layout.hpp"

namespace vitrine::exhibits {
namespace {

/// Neighbouring characters that agree in all of this are shaped together.
struct Treatment {
  const Font* font = nullptr;
  const TextStyle* style = nullptr;
  hb_script_t script = HB_SCRIPT_COMMON;
  int level = 0;

  bool operator==(const Treatment&) const = default;
};

hb_script_t script_of(char32_t character) {
  return hb_unicode_script(hb_unicode_funcs_get_default(), character);
}

bool is_shared_script(hb_script_t script) {
  return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;
}

/// Fills in the levels, and says whether the paragraph runs from right to left.
bool resolve_directions(const std::u32string& text, std::vector<Treatment>& treatments) {
  const auto length = static_cast<FriBidiStrIndex>(text.size());
  const std::vector<FriBidiChar> characters(text.begin(), text.end());
  std::vector<FriBidiCharType> types(text.size());
  std::vector<FriBidiBracketType> brackets(text.size());
  std::vector<FriBidiLevel> levels(text.size());
  fribidi_get_bidi_types(characters.data(), length, types.data());
  fribidi_get_bracket_types(characters.data(), length, types.data(), brackets.data());
  FriBidiParType direction = FRIBIDI_PAR_ON;
  if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), length, &direction,
                                          levels.data()) == 0) {
    return false;
  }
  for (std::size_t i = 0; i < text.size(); ++i) {
    treatments[i].level = static_cast<unsigned char>(levels[i]);
  }
  return direction == FRIBIDI_PAR_RTL;
}

void choose_fonts(const Paragraph& paragraph, const FontLibrary& fonts,
                  std::vector<Treatment>& treatments) {
  const auto first_letter =
      std::ranges::find_if_not(paragraph.characters, is_shared_script, script_of);
  hb_script_t script =
      first_letter == paragraph.characters.end() ? HB_SCRIPT_LATIN : script_of(*first_letter);
  const Font* font = nullptr;
  for (std::size_t i = 0; i < treatments.size(); ++i) {
    const char32_t character = paragraph.characters[i];
    const TextStyle& style = *paragraph.styles[i];
    const hb_script_t own_script = script_of(character);
    script = is_shared_script(own_script) ? script : own_script;
    // Marks and joiners only work in the font of the letter that they follow.
    const bool follows =
        font != nullptr &&
        (u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_DEFAULT_IGNORABLE_CODE_POINT) ||
         (own_script == HB_SCRIPT_INHERITED && font->has(character)));
    if (paragraph.formulas.contains(i)) {
      font = nullptr;
    } else if (!follows) {
      font = fonts.covering(character, style);
    }
    if (font == nullptr) {
      font = &fonts.preferred(style);
    }
    treatments[i] = {font, &style, script, treatments[i].level};
  }
}

/// Han characters have regional forms, and the scripts beside them tell the region.
hb_language_t language_of(const std::vector<Treatment>& treatments) {
  for (const Treatment& treatment : treatments) {
    if (treatment.script == HB_SCRIPT_HIRAGANA || treatment.script == HB_SCRIPT_KATAKANA) {
      return hb_language_from_string("ja", -1);
    }
    if (treatment.script == HB_SCRIPT_HANGUL) {
      return hb_language_from_string("ko", -1);
    }
  }
  return hb_language_from_string("und", -1);
}

std::vector<hb_feature_t> features_of(const Treatment& treatment) {
  std::vector<hb_feature_t> features;
  const auto set = [&](const char* tag, unsigned value) {
    features.push_back(
        {hb_tag_from_string(tag, -1), value, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END});
  };
  if (treatment.script == HB_SCRIPT_LATIN) {
    set("calt", 0);  // Inter would rewrite 2x3 and -> as other characters
  }
  if (treatment.style->face == Typeface::mono) {
    set("liga", 0);
  }
  if (treatment.style->tabular_figures) {
    set("tnum", 1);
  }
  return features;
}

void collect_glyphs(hb_buffer_t* buffer, const Treatment& treatment, const std::u32string& text,
                    std::vector<ShapedGlyph>& glyphs) {
  const TextStyle& style = *treatment.style;
  const float size = style.scale * (style.baseline == Baseline::normal ? 1 : 0.72F);
  const float shift = style.baseline == Baseline::raised    ? 0.4F
                      : style.baseline == Baseline::lowered ? -0.17F
                                                            : 0;
  const glm::vec2 rise(0, style.rise + shift * style.scale);
  const float unit = size / Font::units_per_em;
  unsigned count = 0;
  const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &count);
  const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer, nullptr);
  for (unsigned i = 0; i < count; ++i) {
    glyphs.push_back(
        {.font = treatment.font,
         .index = infos[i].codepoint,
         .style = &style,
         .cluster = infos[i].cluster,
         .level = treatment.level,
         .is_space = u_isWhitespace(static_cast<UChar32>(text[infos[i].cluster])) != 0,
         .size = size,
         .advance = static_cast<float>(positions[i].x_advance) * unit,
         .offset = glm::vec2(positions[i].x_offset, positions[i].y_offset) * unit + rise});
  }
}

}  // namespace

ShapedParagraph shape(const Paragraph& paragraph, const FontLibrary& fonts) {
  const std::u32string& text = paragraph.characters;
  if (text.empty()) {
    return {};
  }
  std::vector<Treatment> treatments(text.size());
  ShapedParagraph shaped{.right_to_left = resolve_directions(text, treatments)};
  choose_fonts(paragraph, fonts, treatments);
  const hb_language_t language = language_of(treatments);

  const std::vector<hb_codepoint_t> characters(text.begin(), text.end());
  const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> owner(hb_buffer_create(),
                                                                         hb_buffer_destroy);
  hb_buffer_t* buffer = owner.get();
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end) {
    const Treatment& treatment = treatments[begin];
    if (const auto formula = paragraph.formulas.find(begin); formula != paragraph.formulas.end()) {
      const MathStyle style = paragraph.displayed ? MathStyle::display : MathStyle::text;
      collect_formula(formula->second, {fonts, *treatment.style, style},
                      {.style = treatment.style, .cluster = end++, .level = treatment.level},
                      shaped.glyphs);
      continue;
    }
    while (end < text.size() && treatments[end] == treatment && !paragraph.formulas.contains(end)) {
      ++end;
    }
    const bool backwards = treatment.level % 2 == 1;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf32(buffer, characters.data(), static_cast<int>(characters.size()),
                        static_cast<unsigned>(begin), static_cast<int>(end - begin));
    hb_buffer_set_direction(buffer, backwards ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, treatment.script);
    hb_buffer_set_language(buffer, language);
    const std::vector<hb_feature_t> features = features_of(treatment);
    hb_shape(treatment.font->shaper(), buffer, features.data(),
             static_cast<unsigned>(features.size()));
    if (backwards) {
      hb_buffer_reverse(buffer);
    }
    collect_glyphs(buffer, treatment, text, shaped.glyphs);
  }
  return shaped;
}

bool is_invisible(char32_t character) {
  const auto code = static_cast<UChar32>(character);
  return u_isUWhiteSpace(code) || u_charType(code) == U_CONTROL_CHAR ||
         u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

}  // namespace vitrine::exhibits
