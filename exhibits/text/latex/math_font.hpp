#pragma once

#include <hb-ot.h>

#include "exhibits/text/latex/math_box.hpp"
#include "exhibits/text/latex/math_node.hpp"

namespace vitrine::exhibits {

/// An OpenType MATH font at the size of one of TeX's styles.
class MathFont {
 public:
  /// Both must outlive it, and its boxes.
  MathFont(const FontLibrary& fonts, const TextStyle& words, MathStyle style);

  MathStyle style() const { return style_; }
  bool in_display() const { return style_ == MathStyle::display; }
  float em() const { return em_; }
  MathFont in(MathStyle style) const { return {*fonts_, *words_, style}; }
  MathFont for_scripts() const;
  MathFont for_fractions() const { return in_display() ? in(MathStyle::text) : for_scripts(); }

  float operator[](hb_ot_math_constant_t constant) const;
  /// The first in a display, and else the second.
  float either(hb_ot_math_constant_t displayed, hb_ot_math_constant_t in_line) const {
    return (*this)[in_display() ? displayed : in_line];
  }

  MathBox symbols(const std::u32string& text) const;
  /// In the font of the words round the formula, with its fallbacks.
  MathBox words(const std::u32string& text, MathAlphabet alphabet) const;
  /// The smallest form that is so tall, or so wide; the largest is stretched if need be.
  MathBox tall(char32_t character, float height) const;
  MathBox wide(char32_t character, float width) const;
  /// Its lower edge is the baseline.
  MathBox rule(float width, float thickness) const;
  /// Moved so that its middle is as high as a fraction's bar.
  MathBox on_axis(const MathBox& box) const;

 private:
  static float em_of(const TextStyle& words, MathStyle style);
  float scaled(hb_position_t units) const;
  unsigned glyph_of(char32_t character) const;
  MathBox glyph(unsigned index, glm::vec2 stretch = glm::vec2(1)) const;
  MathBox grown(char32_t character, float length, hb_direction_t direction) const;

  const FontLibrary* fonts_;
  const TextStyle* words_;
  const Font* font_;
  MathStyle style_;
  float em_;
};

}  // namespace vitrine::exhibits
