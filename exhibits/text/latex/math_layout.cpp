#include "exhibits/text/latex/math_layout.hpp"

#include <algorithm>
#include <array>

#include "exhibits/text/latex/symbols.hpp"

namespace vitrine::exhibits {
namespace {

/// In eighteenths of an em, by the class on the left and then on the right. Scripts leave out those
/// that are negative here.
constexpr std::array<std::array<int, 8>, 8> gaps_between{{
    {0, 3, -4, -5, 0, 0, 0, -3},
    {3, 3, 0, -5, 0, 0, 0, -3},
    {-4, -4, 0, 0, -4, 0, 0, -4},
    {-5, -5, 0, 0, -5, 0, 0, -5},
    {0, 0, 0, 0, 0, 0, 0, 0},
    {0, 3, -4, -5, 0, 0, 0, -3},
    {-3, -3, 0, -3, -3, -3, -3, -3},
    {-3, 3, -4, -5, -3, 0, -3, -3},
}};

float gap_between(MathClass left, MathClass right, const MathFont& font) {
  const int gap =
      gaps_between.at(static_cast<std::size_t>(left)).at(static_cast<std::size_t>(right));
  return gap < 0 && font.style() >= MathStyle::script
             ? 0
             : static_cast<float>(std::abs(gap)) * font.em() / 18;
}

/// A sign with nothing to work on to its left, as in -x, is no binary one.
MathClass class_after(std::optional<MathClass> before, const MathNode& node, bool is_last) {
  using enum MathClass;
  const bool has_operand = before == ordinary || before == close || before == inner;
  return node.math_class == binary && (!has_operand || is_last) ? ordinary : node.math_class;
}

std::vector<MathBox> set_row(const MathNode& row, const MathFont& font,
                             std::optional<MathClass> before = std::nullopt) {
  using enum MathClass;
  std::vector<MathBox> pieces(1);
  int open_brackets = 0;
  float space = 0;  // in ems, since the last symbol
  for (const MathNode& node : row.children) {
    if (node.kind == MathNode::Kind::space) {
      pieces.back().width += node.amount * font.em();
      space += node.amount;
      continue;
    }
    const MathClass own = class_after(before, node, &node == &row.children.back());
    // Brackets that grow hug a function's name, as plain ones do.
    const MathClass on_left = node.kind == MathNode::Kind::fenced ? open : own;
    pieces.back().width += before ? gap_between(*before, on_left, font) : 0;
    // Within brackets a line ends only where the formula would otherwise run very long.
    const float shortest = open_brackets == 0      ? 0
                           : before == punctuation ? 4 * font.em()
                                                   : 9 * font.em();
    if (pieces.back().width >= shortest && own != relation &&
        (before == relation || before == binary || before == punctuation)) {
      pieces.emplace_back().follows_wide_space = space >= 1;
    }
    space = 0;
    const MathBox box = set_math(node, font);
    pieces.back().append(box);
    pieces.back().width += node.kind == MathNode::Kind::large ? 0 : box.italic;
    open_brackets += own == open ? 1 : own == close && open_brackets > 0 ? -1 : 0;
    before = node.kind == MathNode::Kind::fenced ? close : own;
  }
  return pieces;
}

MathBox joined(const std::vector<MathBox>& pieces) {
  MathBox whole;
  for (const MathBox& piece : pieces) {
    whole.append(piece);
  }
  return whole;
}

MathBox set_large(const MathNode& node, const MathFont& font) {
  const bool is_integral = node.text[0] >= U'∫' && node.text[0] <= U'∳';
  const float displayed =
      is_integral ? 1.9F * font.em() : font[HB_OT_MATH_CONSTANT_DISPLAY_OPERATOR_MIN_HEIGHT];
  return font.on_axis(font.tall(node.text[0], font.in_display() ? displayed : 0));
}

MathBox set_fenced(const MathNode& node, const MathFont& font) {
  const MathBox inside = set_math(node.children[0], font);
  const float axis = font[HB_OT_MATH_CONSTANT_AXIS_HEIGHT];
  const float reach = 2 * std::max(inside.ascent - axis, inside.descent + axis);
  const float height = std::max(0.9F * reach - 0.2F * font.em(), reach - 0.5F * font.em());
  const auto bracket = [&](char32_t character) {
    return character == U'.' ? MathBox{.width = 0.1F * font.em()}
                             : font.on_axis(font.tall(character, height));
  };
  return joined({bracket(node.text[0]), inside, bracket(node.text[1])});
}

MathBox set_table(const MathNode& node, const MathFont& font) {
  const bool aligns_signs = node.text == U"rl";
  const MathFont cell_font = font.in_display() && !aligns_signs ? font.in(MathStyle::text) : font;
  std::vector<std::vector<MathBox>> cells;
  std::vector<float> widths;
  for (const MathNode& row : node.children) {
    cells.emplace_back();
    widths.resize(std::max(widths.size(), row.children.size()));
    for (const MathNode& cell : row.children) {
      const std::size_t column = cells.back().size();
      const bool runs_on = aligns_signs && column % 2 == 1;
      cells.back().push_back(joined(
          set_row(cell, cell_font, runs_on ? std::optional(MathClass::ordinary) : std::nullopt)));
      widths[column] = std::max(widths[column], cells.back().back().width);
    }
  }

  const float em = font.em();
  MathBox table;
  for (const std::vector<MathBox>& row : cells) {
    MathBox line{.ascent = 0.75F * em, .descent = 0.27F * em};
    float left = 0.15F * em;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const char32_t align = node.text[column % node.text.size()];
      const float spare = widths[column] - row[column].width;
      line.place(row[column], {left + (align == U'l' ? 0 : align == U'r' ? spare : spare / 2), 0});
      left += widths[column] + (aligns_signs && column % 2 == 0 ? 0 : 0.9F * em);
    }
    table.place(line, {0, &row == cells.data() ? 0 : -table.descent - 0.2F * em - line.ascent});
  }
  table.width += 0.15F * em;
  return font.on_axis(table);
}

}  // namespace

MathBox set_math(const MathNode& node, const MathFont& font) {
  using enum MathNode::Kind;
  switch (node.kind) {
    case symbol: {
      std::u32string text = node.text;
      for (char32_t& character : text) {
        character = in_alphabet(character, node.alphabet);
      }
      return font.symbols(text);
    }
    case large:
      return set_large(node, font);
    case sized:
      return node.text == U"." ? MathBox()
                               : font.on_axis(font.tall(node.text[0], node.amount * font.em()));
    case words:
      return font.words(node.text, node.alphabet);
    case space:
      return {.width = node.amount * font.em()};
    case styled:
      return set_math(node.children[0], font.in(node.style));
    case fraction:
      return set_fraction(node, font);
    case root:
      return set_root(node, font);
    case scripts:
      return set_scripts(node, font);
    case fenced:
      return set_fenced(node, font);
    case accent:
      return set_accent(node, font);
    case table:
      return set_table(node, font);
    case row:
      break;
  }
  return node.children.size() == 1 ? set_math(node.children[0], font) : joined(set_row(node, font));
}

std::vector<MathBox> set_in_pieces(const MathNode& row, const MathFont& font) {
  if (row.children.size() == 1 && row.children[0].kind == MathNode::Kind::styled &&
      row.children[0].children[0].kind == MathNode::Kind::row) {
    return set_in_pieces(row.children[0].children[0], font.in(row.children[0].style));
  }
  return set_row(row, font);
}

void collect_formula(const MathNode& formula, const MathFont& font, const ShapedGlyph& place,
                     std::vector<ShapedGlyph>& glyphs) {
  for (const MathBox& piece : set_in_pieces(formula, font)) {
    for (ShapedGlyph glyph : piece.glyphs) {
      glyph.style = place.style;
      glyph.cluster = place.cluster;
      glyph.level = place.level + place.level % 2;  // it reads from the left in any script
      glyph.is_space = false;
      glyph.offset.y += place.style->rise;
      glyph.ascent = piece.ascent;
      glyph.descent = piece.descent;
      glyphs.push_back(glyph);
    }
    if (!piece.glyphs.empty()) {
      const std::size_t first = glyphs.size() - piece.glyphs.size();
      glyphs[first].starts_piece = first > 0 && glyphs[first - 1].cluster == place.cluster;
      glyphs[first].follows_wide_space = piece.follows_wide_space;
      glyphs.back().advance = piece.width;
    }
  }
}

}  // namespace vitrine::exhibits
