#include "exhibits/assets/pictures/picture_file.hpp"

#include <utility>

#include <fmt/core.h>

#include "exhibits/assets/pictures/codecs.hpp"
#include "exhibits/assets/pictures/color_conversion.hpp"
#include "exhibits/assets/pictures/orientation.hpp"
#include "exhibits/assets/pictures/shrinking.hpp"

namespace vitrine::exhibits {
namespace {

enum class PictureFormat { jpeg, png, webp };

PictureFormat sniff_picture(ByteView bytes) {
  const std::string_view text = as_text(bytes);
  if (text.starts_with("\xFF\xD8")) {
    return PictureFormat::jpeg;
  }
  if (text.starts_with("\x89PNG")) {
    return PictureFormat::png;
  }
  if (text.starts_with("RIFF") && text.size() >= 12 && text.substr(8, 4) == "WEBP") {
    return PictureFormat::webp;
  }
  throw BadContent("its content is not a JPEG, PNG or WebP picture; save it as one of those");
}

PictureHeader checked_header(ByteView bytes) {
  const PictureFormat format = sniff_picture(bytes);
  PictureHeader header = format == PictureFormat::jpeg  ? jpeg_header(bytes)
                         : format == PictureFormat::png ? png_header(bytes)
                                                        : webp_header(bytes);
  const glm::ivec2 size = header.size;
  if (size.x <= 0 || size.y <= 0) {
    throw BadContent("the picture is damaged: its header gives no size");
  }
  if (static_cast<std::size_t>(size.x) * size.y > limits::picture_pixels ||
      std::max(size.x, size.y) > limits::picture_side) {
    throw BadContent(fmt::format(
        "it is {} by {} pixels, and the limit is {} megapixels and {} on a side; scale it down",
        size.x, size.y, limits::picture_pixels / 1'000'000, limits::picture_side));
  }
  return header;
}

glm::ivec2 upright_size(const PictureHeader& header) {
  return exif_orientation(header.exif).transpose ? glm::ivec2(header.size.y, header.size.x)
                                                 : header.size;
}

bool any_transparent(const render::Image& image) {
  for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += 4) {
    if (image.pixels[alpha] != 255) {
      return true;
    }
  }
  return false;
}

LoadedPicture decode_picture(ByteView bytes, const PictureHeader& header,
                             const std::filesystem::path& name, render::PixelFormat pixel_format,
                             int max_side) {
  const glm::ivec2 size = size_within(header.size, max_side);
  const PictureFormat format = sniff_picture(bytes);
  StoredPixels stored = format == PictureFormat::jpeg  ? jpeg_pixels(bytes, header, size)
                        : format == PictureFormat::png ? png_pixels(bytes)
                                                       : webp_pixels(bytes, header);
  LoadedPicture picture{.full_size = upright_size(header)};
  if (!stored.damage.empty()) {
    picture.warnings.push_back(
        fmt::format("{}: it is shown, but may be damaged ({})", name.string(), stored.damage));
  }
  // Shrinking comes first to spare the conversion pixels, so inks are averaged as plain numbers.
  stored.image.format = header.cmyk ? render::PixelFormat::linear8 : pixel_format;
  render::Image image = shrunk_to(std::move(stored.image), size);
  image.format = pixel_format;
  if (!convert_to_srgb(image, header)) {
    picture.warnings.push_back(name.string() +
                               ": its colour profile cannot be used, so its colours may be off");
  }
  picture.has_alpha = format != PictureFormat::jpeg && any_transparent(image);
  picture.image = set_upright(std::move(image), exif_orientation(header.exif));
  return picture;
}

}  // namespace

LoadedPicture load_picture(const std::filesystem::path& file, int max_side) {
  return naming_failures(file, [&] {
    const Bytes bytes = read_bytes(file);
    return decode_picture(bytes, checked_header(bytes), file, render::PixelFormat::srgb8, max_side);
  });
}

glm::ivec2 probe_picture(const std::filesystem::path& file) {
  return naming_failures(file, [&] {
    constexpr std::size_t usual_header_bytes = std::size_t{128} << 10;
    try {
      return upright_size(checked_header(read_bytes(file, usual_header_bytes)));
    } catch (const BadContent&) {
      // A large profile makes a long header, and a WebP keeps its EXIF at the end.
      return upright_size(checked_header(read_bytes(file)));
    }
  });
}

LoadedPicture decode_texture(ByteView bytes, const std::filesystem::path& name,
                             render::PixelFormat format, int max_side) {
  return naming_failures(name, [&] {
    const PictureHeader stated = checked_header(bytes);
    const PictureHeader plain{
        .size = stated.size, .cmyk = stated.cmyk, .inverted_inks = stated.inverted_inks};
    return decode_picture(bytes, plain, name, format, max_side);
  });
}

}  // namespace vitrine::exhibits
