#pragma once

#include <functional>
#include <vector>

#include <cairo.h>
#include <glm/glm.hpp>

#include "exhibits/picture_decoder/picture_input.hpp"

// SVG and PDF. libvips draws these in tiles of thousands of pixels however little is asked for, so
// they go to librsvg and Poppler themselves. Neither is told where the file is, so neither can
// follow a link out of it.
namespace vitrine::exhibits::decoder {

/// An SVG, or one page of a PDF.
struct Drawing {
  glm::dvec2 size{0};  // in CSS pixels, or in points
  int pages = 1;
  std::function<void(cairo_t*)> draw;
  std::vector<std::string> warnings;
};

bool is_drawing(const PictureInput& input);
Drawing open_drawing(const PictureInput& input, int page);

/// In librsvg/, or on Windows in nanosvg/.
Drawing parse_svg(const PictureInput& input);

/// The RGBA pixels from `corner` on, with the whole drawing stretched to `size`.
std::vector<std::uint8_t> drawn_pixels(const Drawing& drawing, glm::ivec2 size, glm::ivec2 corner,
                                       glm::ivec2 extent);

}  // namespace vitrine::exhibits::decoder
