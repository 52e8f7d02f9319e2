#pragma once

#include <string>

#include <glm/glm.hpp>

#include "exhibits/assets/file_bytes.hpp"
#include "render/texture.hpp"

// The formats behind direct_picture.hpp. Each function throws BadContent.
namespace vitrine::exhibits {

struct PictureHeader {
  glm::ivec2 size{0};  // as stored
  Bytes exif;
  Bytes icc_profile;
  double gamma = 0;  // a PNG's, where it has neither a profile nor an sRGB mark
  bool cmyk = false;
  bool inverted_inks = false;  // as Adobe's programs write CMYK
  int row_order = 1;           // how a TGA lays its pixels out, as an EXIF orientation
};

struct StoredPixels {
  render::Image image;   // RGBA, or CMYK in its place
  std::string damage;    // what the decoder got past
  std::string left_out;  // what else the file holds, and what to do about it
};

PictureHeader jpeg_header(ByteView bytes);
/// At the smallest size that the DCT gives cheaply and that is no smaller than `wanted`.
StoredPixels jpeg_pixels(ByteView bytes, const PictureHeader& header, glm::ivec2 wanted);

PictureHeader png_header(ByteView bytes);
StoredPixels png_pixels(ByteView bytes);

PictureHeader webp_header(ByteView bytes);
/// Of an animation, the first frame.
StoredPixels webp_pixels(ByteView bytes, const PictureHeader& header);

/// A TGA has no signature, so this goes by whether its header makes sense.
bool looks_like_tga(ByteView bytes);
/// These two are for BMP and TGA.
PictureHeader bitmap_header(ByteView bytes);
StoredPixels bitmap_pixels(ByteView bytes, const PictureHeader& header);

inline constexpr const char* animation_left_out =
    "only the first frame of its animation is shown; save the frame that you want by itself";

inline render::Image blank_image(glm::ivec2 size,
                                 render::PixelFormat format = render::PixelFormat::srgb8) {
  return {size.x, size.y, format, Bytes(std::size_t{4} * size.x * size.y)};
}

}  // namespace vitrine::exhibits
