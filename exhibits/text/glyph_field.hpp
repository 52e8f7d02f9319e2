#pragma once

#include <glm/glm.hpp>

#include "render/texture.hpp"

namespace vitrine::exhibits {

inline constexpr int field_texels_per_em = 48;
/// A field runs from 0 to 1 between this many texels outside the outline and as many inside.
inline constexpr int field_spread = 6;
/// Odd, so that the centre of each texel is the centre of a pixel of the raster.
inline constexpr int raster_pixels_per_texel = 3;

/// A glyph as signed distances. It has no pixels if the glyph is blank.
struct GlyphField {
  render::Image image;
  glm::vec2 top_left{0};  // from the pen, in ems, +Y up
};

/// The distance field of an anti-aliased single8 raster, with a margin of `field_spread` texels.
/// Working from coverage rather than from the outline makes overlapping contours harmless.
render::Image distance_field(const render::Image& coverage);

}  // namespace vitrine::exhibits
