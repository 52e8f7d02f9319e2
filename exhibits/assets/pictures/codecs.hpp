#pragma once

#include <string>

#include <glm/glm.hpp>

#include "exhibits/assets/file_bytes.hpp"
#include "render/texture.hpp"

// The three formats behind picture_file.hpp. Each function throws BadContent.
namespace vitrine::exhibits {

struct PictureHeader {
  glm::ivec2 size{0};  // as stored
  Bytes exif;
  Bytes icc_profile;
  double gamma = 0;  // a PNG's, where it has neither a profile nor an sRGB mark
  bool cmyk = false;
  bool inverted_inks = false;  // as Adobe's programs write CMYK
};

struct StoredPixels {
  render::Image image;  // RGBA, or CMYK in its place
  std::string damage;   // what the decoder got past
};

PictureHeader jpeg_header(ByteView bytes);
/// At the smallest size that the DCT gives cheaply and that is no smaller than `wanted`.
StoredPixels jpeg_pixels(ByteView bytes, const PictureHeader& header, glm::ivec2 wanted);

PictureHeader png_header(ByteView bytes);
StoredPixels png_pixels(ByteView bytes);

PictureHeader webp_header(ByteView bytes);
/// Of an animation, the first frame.
StoredPixels webp_pixels(ByteView bytes, const PictureHeader& header);

inline render::Image blank_image(glm::ivec2 size,
                                 render::PixelFormat format = render::PixelFormat::srgb8) {
  return {size.x, size.y, format, Bytes(std::size_t{4} * size.x * size.y)};
}

}  // namespace vitrine::exhibits
