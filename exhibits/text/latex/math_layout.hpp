#pragma once

#include <vector>

#include "exhibits/text/latex/math_font.hpp"

// Sets a formula by the rules of TeX, with the measures of an OpenType MATH font.
namespace vitrine::exhibits {

MathBox set_math(const MathNode& node, const MathFont& font);

/// A whole formula, in pieces after which a line may end: at its signs and commas.
std::vector<MathBox> set_in_pieces(const MathNode& row, const MathFont& font);

/// Adds those pieces to a line, as the character at `place`. The last glyph of each takes the pen
/// past it.
void collect_formula(const MathNode& formula, const MathFont& font, const ShapedGlyph& place,
                     std::vector<ShapedGlyph>& glyphs);

// math_stacks.cpp
MathBox set_scripts(const MathNode& node, const MathFont& font);
MathBox set_fraction(const MathNode& node, const MathFont& font);
MathBox set_root(const MathNode& node, const MathFont& font);
MathBox set_accent(const MathNode& node, const MathFont& font);

}  // namespace vitrine::exhibits
