// What stands above or below the baseline.
#include <algorithm>

#include "exhibits/text/latex/math_layout.hpp"

namespace vitrine::exhibits {
namespace {

MathBox set_limits(const MathBox& base, const MathBox& lower, const MathBox& upper,
                   const MathFont& font) {
  const float width = std::max({base.width, lower.width, upper.width});
  MathBox box;
  box.place(base, {(width - base.width) / 2, 0});
  if (!upper.glyphs.empty()) {
    const float rise = std::max(font[HB_OT_MATH_CONSTANT_UPPER_LIMIT_BASELINE_RISE_MIN],
                                font[HB_OT_MATH_CONSTANT_UPPER_LIMIT_GAP_MIN] + upper.descent);
    box.place(upper, {(width - upper.width + base.italic) / 2, base.ascent + rise});
  }
  if (!lower.glyphs.empty()) {
    const float drop = std::max(font[HB_OT_MATH_CONSTANT_LOWER_LIMIT_BASELINE_DROP_MIN],
                                font[HB_OT_MATH_CONSTANT_LOWER_LIMIT_GAP_MIN] + lower.ascent);
    box.place(lower, {(width - lower.width - base.italic) / 2, -base.descent - drop});
  }
  return box;
}

}  // namespace

MathBox set_scripts(const MathNode& node, const MathFont& font) {
  const MathNode& nucleus = node.children[0];
  const MathBox base = set_math(nucleus, font);
  const MathBox lower = set_math(node.children[1], font.for_scripts());
  const MathBox upper = set_math(node.children[2], font.for_scripts());
  if (nucleus.limits == MathNode::Limits::always ||
      (nucleus.limits == MathNode::Limits::in_display && font.in_display())) {
    return set_limits(base, lower, upper, font);
  }

  float up = std::max(
      {font[HB_OT_MATH_CONSTANT_SUPERSCRIPT_SHIFT_UP],
       font[HB_OT_MATH_CONSTANT_SUPERSCRIPT_BOTTOM_MIN] + upper.descent,
       base.is_glyph ? 0 : base.ascent - font[HB_OT_MATH_CONSTANT_SUPERSCRIPT_BASELINE_DROP_MAX]});
  float down = std::max(
      {font[HB_OT_MATH_CONSTANT_SUBSCRIPT_SHIFT_DOWN],
       lower.ascent - font[HB_OT_MATH_CONSTANT_SUBSCRIPT_TOP_MAX],
       base.is_glyph ? 0 : base.descent + font[HB_OT_MATH_CONSTANT_SUBSCRIPT_BASELINE_DROP_MIN]});
  if (!lower.glyphs.empty() && !upper.glyphs.empty()) {
    const float lacking = std::max(font[HB_OT_MATH_CONSTANT_SUB_SUPERSCRIPT_GAP_MIN] -
                                       (up - upper.descent) - (down - lower.ascent),
                                   0.0F);
    const float raised = std::clamp(
        font[HB_OT_MATH_CONSTANT_SUPERSCRIPT_BOTTOM_MAX_WITH_SUBSCRIPT] - (up - upper.descent),
        0.0F, lacking);
    up += raised;
    down += lacking - raised;
  }
  // An integral sign's width takes in its lean, and a letter's does not.
  const float foot = base.width - (nucleus.kind == MathNode::Kind::large ? base.italic : 0);
  MathBox box;
  box.append(base);
  if (!lower.glyphs.empty()) {
    box.place(lower, {foot, -down});
  }
  if (!upper.glyphs.empty()) {
    box.place(upper, {foot + base.italic, up});
  }
  box.width += font[HB_OT_MATH_CONSTANT_SPACE_AFTER_SCRIPT];
  return box;
}

MathBox set_fraction(const MathNode& node, const MathFont& font) {
  const MathBox over = set_math(node.children[0], font.for_fractions());
  const MathBox under = set_math(node.children[1], font.for_fractions());
  const float axis = font[HB_OT_MATH_CONSTANT_AXIS_HEIGHT];
  const float bar = font[HB_OT_MATH_CONSTANT_FRACTION_RULE_THICKNESS];
  const float up =
      std::max(font.either(HB_OT_MATH_CONSTANT_FRACTION_NUMERATOR_DISPLAY_STYLE_SHIFT_UP,
                           HB_OT_MATH_CONSTANT_FRACTION_NUMERATOR_SHIFT_UP),
               axis + bar / 2 + over.descent +
                   font.either(HB_OT_MATH_CONSTANT_FRACTION_NUM_DISPLAY_STYLE_GAP_MIN,
                               HB_OT_MATH_CONSTANT_FRACTION_NUMERATOR_GAP_MIN));
  const float down =
      std::max(font.either(HB_OT_MATH_CONSTANT_FRACTION_DENOMINATOR_DISPLAY_STYLE_SHIFT_DOWN,
                           HB_OT_MATH_CONSTANT_FRACTION_DENOMINATOR_SHIFT_DOWN),
               bar / 2 - axis + under.ascent +
                   font.either(HB_OT_MATH_CONSTANT_FRACTION_DENOM_DISPLAY_STYLE_GAP_MIN,
                               HB_OT_MATH_CONSTANT_FRACTION_DENOMINATOR_GAP_MIN));

  const float margin = 0.1F * font.em();
  const float width = std::max(over.width + over.italic, under.width + under.italic) + margin;
  MathBox box{.width = width + 2 * margin};
  box.place(over, {margin + (width - over.width) / 2, up});
  box.place(under, {margin + (width - under.width) / 2, -down});
  if (node.amount != 0) {
    box.place(font.rule(width, bar), {margin, axis - bar / 2});
  }
  return box;
}

MathBox set_root(const MathNode& node, const MathFont& font) {
  const MathBox inside = set_math(node.children[0], font);
  const float bar = font[HB_OT_MATH_CONSTANT_RADICAL_RULE_THICKNESS];
  const float needed = inside.ascent + inside.descent + bar +
                       font.either(HB_OT_MATH_CONSTANT_RADICAL_DISPLAY_STYLE_VERTICAL_GAP,
                                   HB_OT_MATH_CONSTANT_RADICAL_VERTICAL_GAP);
  const MathBox sign = font.tall(U'√', needed);
  const float height = sign.ascent + sign.descent;
  const float top = needed - inside.descent + std::max(height - needed, 0.0F) / 2;

  MathBox box;
  float left = 0;
  if (!node.children[1].empty()) {
    const MathBox degree = set_math(node.children[1], font.in(MathStyle::script_script));
    const float before = font[HB_OT_MATH_CONSTANT_RADICAL_KERN_BEFORE_DEGREE];
    box.place(degree, {before, top - 0.4F * height});
    left =
        std::max(before + degree.width + font[HB_OT_MATH_CONSTANT_RADICAL_KERN_AFTER_DEGREE], 0.0F);
  }
  box.place(sign, {left, top - sign.ascent});
  left += sign.width;
  // The bar starts within the sign, so that no seam shows.
  box.place(font.rule(inside.width + inside.italic + 0.08F * font.em() + bar, bar),
            {left - bar, top - bar});
  box.place(inside, {left, 0});
  return box;
}

MathBox set_accent(const MathNode& node, const MathFont& font) {
  const MathBox base = set_math(node.children[0], font);
  MathBox box = base;
  const char32_t mark = node.text[0];
  if (mark == overline || mark == underline) {
    const float bar = font[HB_OT_MATH_CONSTANT_OVERBAR_RULE_THICKNESS];
    const float gap = font[HB_OT_MATH_CONSTANT_OVERBAR_VERTICAL_GAP];
    box.place(font.rule(base.width + base.italic, bar),
              {0, mark == overline ? base.ascent + gap : -base.descent - gap - bar});
    box.italic = 0;
    box.is_glyph = false;
    return box;
  }
  const MathBox accent = font.wide(mark, node.amount != 0 ? 0.9F * base.width : 0);
  const float middle = base.is_glyph ? base.accent_at : base.width / 2;
  box.place(accent, {middle - accent.accent_at,
                     std::max(base.ascent - font[HB_OT_MATH_CONSTANT_ACCENT_BASE_HEIGHT], 0.0F)});
  box.width = base.width;
  return box;
}

}  // namespace vitrine::exhibits
