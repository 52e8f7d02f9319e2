#include "exhibits/assets/pictures/picture_file.hpp"

#include <utility>

#include <fmt/core.h>

#include "config/platform/paths.hpp"
#include "exhibits/assets/pictures/codecs.hpp"
#include "exhibits/assets/pictures/color_conversion.hpp"
#include "exhibits/assets/pictures/orientation.hpp"
#include "exhibits/assets/pictures/shrinking.hpp"

namespace vitrine::exhibits {
namespace {

using namespace std::string_view_literals;

struct PictureCodec {
  PictureHeader (*header)(ByteView bytes);
  StoredPixels (*pixels)(ByteView bytes, const PictureHeader& header, glm::ivec2 wanted);
  bool can_have_alpha = true;
};

/// For the formats that can only be decoded whole.
template <StoredPixels (*Decode)(ByteView, const PictureHeader&)>
StoredPixels at_full_size(ByteView bytes, const PictureHeader& header, glm::ivec2 /*wanted*/) {
  return Decode(bytes, header);
}

bool starts_as_tiff(ByteView bytes) {
  const std::string_view start = as_text(bytes).substr(0, 4);
  return start == "II*\0"sv || start == "MM\0*"sv || start == "II+\0"sv || start == "MM\0+"sv;
}

PictureCodec codec_for(ByteView bytes) {
  const std::string_view text = as_text(bytes);
  if (text.starts_with("\xFF\xD8")) {
    return {jpeg_header, jpeg_pixels, false};
  }
  if (text.starts_with("\x89PNG")) {
    return {png_header,
            [](ByteView whole, const PictureHeader&, glm::ivec2) { return png_pixels(whole); }};
  }
  if (text.starts_with("RIFF") && text.size() >= 12 && text.substr(8, 4) == "WEBP") {
    return {webp_header, at_full_size<webp_pixels>};
  }
  if (starts_as_tiff(bytes)) {
    return {tiff_header, at_full_size<tiff_pixels>};
  }
  if (text.starts_with("BM") || looks_like_tga(bytes)) {
    return {bitmap_header, at_full_size<bitmap_pixels>};
  }
  throw BadContent(
      "its content is not a JPEG, PNG, WebP, TIFF, BMP or TGA picture; save it as one of those");
}

PictureHeader within_limits(PictureHeader header) {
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

PictureHeader checked_header(ByteView bytes) {
  return within_limits(codec_for(bytes).header(bytes));
}

PictureOrientation orientation_of(const PictureHeader& header) {
  return header.exif.empty() ? orientation_of_code(header.row_order)
                             : exif_orientation(header.exif);
}

glm::ivec2 upright_size(const PictureHeader& header) {
  return orientation_of(header).transpose ? glm::ivec2(header.size.y, header.size.x) : header.size;
}

bool is_alpha_all(const render::Image& image, std::uint8_t level) {
  for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += 4) {
    if (image.pixels[alpha] != level) {
      return false;
    }
  }
  return true;
}

LoadedPicture decode_picture(ByteView bytes, const PictureHeader& header,
                             const std::filesystem::path& name, render::PixelFormat pixel_format,
                             int max_side) {
  const glm::ivec2 size = size_within(header.size, max_side);
  const PictureCodec codec = codec_for(bytes);
  StoredPixels stored = codec.pixels(bytes, header, size);
  LoadedPicture picture{.full_size = upright_size(header)};
  const auto warn = [&](const std::string& sentence) {
    picture.warnings.push_back(config::utf8(name) + ": " + sentence);
  };
  if (!stored.damage.empty()) {
    warn(fmt::format("it is shown, but may be damaged ({})", stored.damage));
  }
  if (!stored.left_out.empty()) {
    warn(stored.left_out);
  }
  // Shrinking comes first to spare the conversion pixels, so inks are averaged as plain numbers.
  stored.image.format = header.cmyk ? render::PixelFormat::linear8 : pixel_format;
  render::Image image = shrunk_to(std::move(stored.image), size);
  image.format = pixel_format;
  if (!convert_to_srgb(image, header)) {
    warn("its colour profile cannot be used, so its colours may be off");
  }
  picture.has_alpha = codec.can_have_alpha && !is_alpha_all(image, 255);
  picture.image = set_upright(std::move(image), orientation_of(header));
  return picture;
}

}  // namespace

LoadedPicture load_picture(const std::filesystem::path& file, int max_side) {
  return naming_failures(file, [&] {
    const Bytes bytes = read_bytes(file);
    LoadedPicture picture =
        decode_picture(bytes, checked_header(bytes), file, render::PixelFormat::srgb8, max_side);
    if (is_alpha_all(picture.image, 0)) {
      picture.warnings.push_back(
          config::utf8(file) +
          ": it is wholly transparent, so there is nothing to see; save it without alpha");
    }
    return picture;
  });
}

glm::ivec2 probe_picture(const std::filesystem::path& file) {
  return naming_failures(file, [&] {
    constexpr std::size_t usual_header_bytes = std::size_t{128} << 10;
    const Bytes start = read_bytes(file, usual_header_bytes);
    if (starts_as_tiff(start)) {
      return upright_size(within_limits(tiff_file_header(file)));
    }
    try {
      return upright_size(checked_header(start));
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
    const PictureHeader plain{.size = stated.size,
                              .cmyk = stated.cmyk,
                              .inverted_inks = stated.inverted_inks,
                              .row_order = stated.row_order};
    return decode_picture(bytes, plain, name, format, max_side);
  });
}

}  // namespace vitrine::exhibits
