#pragma once

#include <span>
#include <vector>

#include "exhibits/text/line_layout.hpp"
#include "render/draw_list.hpp"

namespace vitrine::exhibits {

/// Quads for the glyphs, with an atlas of just those glyphs. Textures never change once they are
/// shared, and a small new one is cheaper than a large one sent again. There is one part unless the
/// glyphs overflow the largest texture.
std::vector<render::Part> glyph_parts(std::span<const PlacedGlyph> glyphs);

}  // namespace vitrine::exhibits
