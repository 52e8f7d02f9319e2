#pragma once

#include <vector>

#include "exhibits/text/font.hpp"
#include "exhibits/text/paragraph.hpp"

namespace vitrine::exhibits {

class FontLibrary;

/// Lengths are in the layout's ems.
struct ShapedGlyph {
  const Font* font = nullptr;
  unsigned index = 0;
  const TextStyle* style = nullptr;
  std::size_t cluster = 0;  // the first of the paragraph's characters that it belongs to
  int level = 0;            // of bidirectional embedding: odd runs from right to left
  bool is_space = false;
  float size = 1;
  float advance = 0;
  glm::vec2 offset{0};
  glm::vec2 stretch{1};
  float ascent = 0;  // of the formula that it is part of
  float descent = 0;
  /// Among those of one formula, which share a cluster: a line may start with it.
  bool starts_piece = false;
  bool follows_wide_space =
      false;  // as the next of several equations does: the best place to break
};

struct ShapedParagraph {
  std::vector<ShapedGlyph> glyphs;  // in reading order
  bool right_to_left = false;
};

ShapedParagraph shape(const Paragraph& paragraph, const FontLibrary& fonts);

/// Whether a character leaves no mark, and so needs no font.
bool is_invisible(char32_t character);

}  // namespace vitrine::exhibits
