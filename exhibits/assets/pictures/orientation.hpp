#pragma once

#include "exhibits/assets/file_bytes.hpp"
#include "render/texture.hpp"

namespace vitrine::exhibits {

/// How to set a stored picture upright: mirror it, then swap its rows and columns.
struct PictureOrientation {
  bool mirror_x = false;
  bool mirror_y = false;
  bool transpose = false;

  bool operator==(const PictureOrientation&) const = default;
};

/// From EXIF's and TIFF's numbers, 1 to 8.
PictureOrientation orientation_of_code(int code);

/// No change where the EXIF block is absent, damaged or silent.
PictureOrientation exif_orientation(ByteView exif);

render::Image set_upright(render::Image image, PictureOrientation orientation);

}  // namespace vitrine::exhibits
