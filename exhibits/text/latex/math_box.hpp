#pragma once

#include <vector>

#include "exhibits/text/shaping.hpp"

namespace vitrine::exhibits {

/// Part of a formula, set. Lengths are in the layout's ems, from the left end of its baseline.
struct MathBox {
  std::vector<ShapedGlyph> glyphs;  // each stands at its `offset`, and has no advance
  float width = 0;
  float ascent = 0;
  float descent = 0;
  float italic = 0;       // how far it leans past its width
  float accent_at = 0;    // where an accent's middle goes, if it is one glyph
  bool is_glyph = false;  // so that scripts keep to their usual heights
  bool follows_wide_space = false;

  /// Adds `part` with its origin at `at`, and grows to hold it.
  void place(const MathBox& part, glm::vec2 at);
  void append(const MathBox& part, float rise = 0) { place(part, {width, rise}); }
};

}  // namespace vitrine::exhibits
