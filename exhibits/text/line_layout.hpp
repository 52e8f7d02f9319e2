#pragma once

#include <vector>

#include "exhibits/text/shaping.hpp"

namespace vitrine::exhibits {

/// Lengths are in the layout's unit.
struct PlacedGlyph {
  const Font* font = nullptr;
  unsigned index = 0;
  glm::vec2 pen{0};
  float size = 1;
  glm::vec4 color{1};
  glm::vec2 stretch{1};
};

struct PlacedText {
  std::vector<PlacedGlyph> glyphs;  // line by line, from left to right
  TextExtent extent;
};

PlacedText lay_out_lines(const std::vector<Paragraph>& paragraphs, const TextLayout& layout,
                         const FontLibrary& fonts);

}  // namespace vitrine::exhibits
