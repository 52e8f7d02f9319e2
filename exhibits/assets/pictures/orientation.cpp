#include "exhibits/assets/pictures/orientation.hpp"

#include <algorithm>
#include <memory>

#include <libexif/exif-data.h>

#include "exhibits/assets/pictures/codecs.hpp"

namespace vitrine::exhibits {

PictureOrientation orientation_of_code(int code) {
  return {.mirror_x = code == 2 || code == 3 || code == 7 || code == 8,
          .mirror_y = code == 3 || code == 4 || code == 6 || code == 7,
          .transpose = code >= 5 && code <= 8};
}

PictureOrientation exif_orientation(ByteView exif) {
  if (exif.empty()) {
    return {};
  }
  // PNG and WebP leave out the signature that libexif looks for.
  std::string block(as_text(exif));
  if (!block.starts_with("Exif")) {
    block.insert(0, "Exif\0\0", 6);
  }
  const std::unique_ptr<ExifData, void (*)(ExifData*)> data(
      exif_data_new_from_data(reinterpret_cast<const unsigned char*>(block.data()),
                              static_cast<unsigned>(block.size())),
      exif_data_unref);
  const ExifEntry* entry =
      data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) {
    return {};
  }
  return orientation_of_code(exif_get_short(entry->data, exif_data_get_byte_order(data.get())));
}

render::Image set_upright(render::Image image, PictureOrientation orientation) {
  if (!orientation.mirror_x && !orientation.mirror_y && !orientation.transpose) {
    return image;
  }
  const std::size_t width = image.width;
  const std::size_t height = image.height;
  render::Image upright = blank_image(
      orientation.transpose ? glm::ivec2(height, width) : glm::ivec2(width, height), image.format);
  constexpr std::size_t strip = 32;  // columns at a time, so that a transposition stays in cache
  for (std::size_t left = 0; left < width; left += strip) {
    for (std::size_t y = 0; y < height; ++y) {
      const std::size_t to_y = orientation.mirror_y ? height - 1 - y : y;
      for (std::size_t x = left; x < std::min(left + strip, width); ++x) {
        const std::size_t to_x = orientation.mirror_x ? width - 1 - x : x;
        const std::size_t to = orientation.transpose ? to_x * height + to_y : to_y * width + to_x;
        std::memcpy(&upright.pixels[to * 4], &image.pixels[(y * width + x) * 4], 4);
      }
    }
  }
  return upright;
}

}  // namespace vitrine::exhibits
