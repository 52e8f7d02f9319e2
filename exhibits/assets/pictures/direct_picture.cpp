#include "exhibits/assets/pictures/direct_picture.hpp"

#include <utility>

#include <fmt/core.h>

#include "exhibits/assets/pictures/color_conversion.hpp"
#include "exhibits/assets/pictures/orientation.hpp"
#include "exhibits/assets/pictures/shrinking.hpp"

namespace vitrine::exhibits {
namespace {

PictureOrientation orientation_of(const PictureHeader& header) {
  return header.exif.empty() ? orientation_of_code(header.row_order)
                             : exif_orientation(header.exif);
}

StoredPixels stored_pixels(PictureFormat format, ByteView bytes, const PictureHeader& header,
                           glm::ivec2 wanted) {
  switch (format) {
    case PictureFormat::jpeg:
      return jpeg_pixels(bytes, header, wanted);
    case PictureFormat::png:
      return png_pixels(bytes);
    case PictureFormat::webp:
      return webp_pixels(bytes, header);
    default:
      return bitmap_pixels(bytes, header);
  }
}

}  // namespace

bool has_direct_codec(PictureFormat format) {
  return format == PictureFormat::jpeg || format == PictureFormat::png ||
         format == PictureFormat::webp || format == PictureFormat::bitmap;
}

PictureHeader direct_header(PictureFormat format, ByteView bytes) {
  switch (format) {
    case PictureFormat::jpeg:
      return jpeg_header(bytes);
    case PictureFormat::png:
      return png_header(bytes);
    case PictureFormat::webp:
      return webp_header(bytes);
    default:
      return bitmap_header(bytes);
  }
}

glm::ivec2 upright_size(const PictureHeader& header) {
  return orientation_of(header).transpose ? glm::ivec2(header.size.y, header.size.x) : header.size;
}

LoadedPicture decode_directly(PictureFormat format, ByteView bytes, const PictureHeader& header,
                              render::PixelFormat pixel_format, int max_side) {
  const glm::ivec2 size = size_within(header.size, max_side);
  StoredPixels stored = stored_pixels(format, bytes, header, size);
  LoadedPicture picture{.full_size = upright_size(header)};
  if (!stored.damage.empty()) {
    picture.warnings.push_back(fmt::format("it is shown, but may be damaged ({})", stored.damage));
  }
  if (!stored.left_out.empty()) {
    picture.warnings.push_back(stored.left_out);
  }
  // Shrinking comes first to spare the conversion pixels, so inks are averaged as plain numbers.
  stored.image.format = header.cmyk ? render::PixelFormat::linear8 : pixel_format;
  render::Image image = shrunk_to(std::move(stored.image), size);
  image.format = pixel_format;
  if (!convert_to_srgb(image, header)) {
    picture.warnings.emplace_back("its colour profile cannot be used, so its colours may be off");
  }
  picture.image = set_upright(std::move(image), orientation_of(header));
  return picture;
}

}  // namespace vitrine::exhibits
