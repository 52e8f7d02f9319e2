#pragma once

#include <vector>

#include <glm/glm.hpp>

#include "exhibits/picture_decoder/picture_input.hpp"

namespace vitrine::exhibits::decoder {

/// What libvips does not tell about a TIFF.
struct TiffLayout {
  /// One size of the first page.
  struct Level {
    glm::ivec2 size{0};
    int page = 0;
    int subifd = -1;
  };

  std::vector<Level> levels;  // the full size comes first
  bool has_more_pages = false;
  /// Samples after the colours that are no alpha, such as Photoshop's saved selections.
  int masks = 0;
};

/// It also refuses a file that ends before its pixels do.
TiffLayout tiff_layout(const PictureInput& input);

}  // namespace vitrine::exhibits::decoder
