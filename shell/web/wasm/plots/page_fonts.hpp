#pragma once

#include <map>
#include <string>
#include <vector>

#include "exhibits/text/line_layout.hpp"
#include "render/mesh.hpp"

// A browser has the fonts. Text is laid out by the program's rules, but its "glyphs" are whole
// words and symbols, which the page measures and paints. The sources here that are named page_*
// stand in for those of exhibits/text/ that need FreeType, HarfBuzz, ICU or md4c.
namespace vitrine::exhibits {

/// Lengths are in ems.
struct PageGlyph {
  std::string style;  // one letter of "sfmx" for the face, then any of "b", "i" and "r" (leftward)
  std::string text;   // empty for a filled square
  float advance = 1;
  glm::vec2 ink_min{0};
  glm::vec2 ink_max{1};
};

class FontLibrary {
 public:
  /// For ShapedGlyph::index.
  unsigned index_of(const std::string& style, const std::string& text) const;
  const PageGlyph& operator[](unsigned index) const { return glyphs_[index]; }

 private:
  mutable std::vector<PageGlyph> glyphs_;
  mutable std::map<std::pair<std::string, std::string>, unsigned> indices_;
};

/// The mesh of every part whose shading is `text`: a rectangle, with what to paint on it.
struct PageLettering : render::Mesh {
  std::vector<std::pair<PageGlyph, PlacedGlyph>> glyphs;
};

bool runs_leftward(char32_t character);
/// Whether a line may end on either side of it, as in Chinese.
bool stands_alone(char32_t character);

}  // namespace vitrine::exhibits
