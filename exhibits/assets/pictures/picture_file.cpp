#include "exhibits/assets/pictures/picture_file.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "config/names.hpp"
#include "config/platform/paths.hpp"
#include "exhibits/assets/pictures/color_conversion.hpp"
#include "exhibits/assets/pictures/decoded_picture.hpp"
#include "exhibits/assets/pictures/direct_picture.hpp"
#include "exhibits/assets/pictures/picture_rows.hpp"

namespace vitrine::exhibits {
namespace {

struct OpenedPicture {
  EncodedPicture encoded;
  PictureFacts facts;
  bool is_direct = false;
  PictureHeader header;  // for a format with a direct codec
};

PictureFormat known_format(ByteView start) {
  if (const std::optional<PictureFormat> format = picture_format(start)) {
    return *format;
  }
  throw BadContent(
      "its content is not a JPEG, PNG, WebP, TIFF, HEIC, AVIF, JPEG 2000, GIF, SVG, BMP or TGA "
      "picture; save it as one of those");
}

bool can_be_streamed(PictureFormat format) {
  return format == PictureFormat::jpeg || format == PictureFormat::png ||
         format == PictureFormat::tiff || format == PictureFormat::jpeg2000;
}

std::size_t pixel_count(glm::ivec2 size) {
  return static_cast<std::size_t>(size.x) * size.y;
}

void check_size(glm::ivec2 size, std::size_t most_pixels) {
  if (size.x <= 0 || size.y <= 0) {
    throw BadContent("the picture is damaged: its header gives no size");
  }
  if (pixel_count(size) > most_pixels || std::max(size.x, size.y) > limits::picture_side) {
    throw BadContent(fmt::format(
        "it is {} by {} pixels, and the limit is {} megapixels and {} on a side; scale it down",
        size.x, size.y, most_pixels / 1'000'000, limits::picture_side));
  }
}

/// `start` is all of `encoded.bytes`, or the start of its file.
OpenedPicture open_picture(EncodedPicture encoded, ByteView start) {
  const bool is_texture = encoded.file.empty();
  if (config::equal_ignoring_case(config::utf8(encoded.file.extension()), ".pdf") &&
      !picture_format(start)) {
    throw BadContent("its content is not a PDF; download or export it again");
  }
  const PictureFormat format = encoded.format = known_format(start);
  OpenedPicture opened{std::move(encoded)};
  const std::filesystem::path& file = opened.encoded.file;
  if (format == PictureFormat::svg &&
      (is_texture ? start.size() : file_size(file)) > limits::drawing_bytes) {
    throw BadContent(fmt::format("it holds over {} MiB, which is the limit for an SVG",
                                 limits::drawing_bytes >> 20U));
  }
  if (has_direct_codec(format)) {
    try {
      opened.header = direct_header(format, start);
    } catch (const BadContent&) {
      if (is_texture) {
        throw;
      }
      // A large profile makes a long header, and a WebP keeps its EXIF at the end.
      opened.header = direct_header(format, read_bytes(file));
    }
    if (is_texture) {
      opened.header = {.size = opened.header.size,
                       .cmyk = opened.header.cmyk,
                       .inverted_inks = opened.header.inverted_inks,
                       .row_order = opened.header.row_order};
    }
    const glm::ivec2 size = upright_size(opened.header);
    opened.facts = {.size = size, .aspect = 1.0 * size.x / std::max(size.y, 1)};
  } else {
    opened.facts = decoded_facts(opened.encoded);
  }
  const bool streams = can_be_streamed(format) && !is_texture;
  if (!opened.facts.is_drawing) {
    check_size(opened.facts.size,
               streams ? limits::streamed_picture_pixels : limits::picture_pixels);
  }
  // All sizes of one file go the same way, so that their colours agree.
  constexpr std::size_t comfortable_pixels = 64'000'000;
  opened.is_direct = has_direct_codec(format) &&
                     (!streams || pixel_count(opened.facts.size) <= comfortable_pixels);
  return opened;
}

OpenedPicture open_picture(const std::filesystem::path& file, int page) {
  return open_picture({.file = file, .page = page}, read_picture_start(file));
}

bool is_alpha_all(const render::Image& image, std::uint8_t level) {
  for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += 4) {
    if (image.pixels[alpha] != level) {
      return false;
    }
  }
  return true;
}

/// libvips takes no notice of a PNG's gamma.
std::vector<std::string> stream_rows(const OpenedPicture& opened, glm::ivec2 size,
                                     render::PixelFormat format, const RowSink& sink) {
  const PictureHeader gamma{.gamma = opened.header.gamma};
  const RowSink corrected = [&](ByteView row) {
    render::Image line{size.x, 1, format, {row.begin(), row.end()}};
    convert_to_srgb(line, gamma);
    sink(line.pixels);
  };
  return decode_rows(opened.encoded, opened.facts, size, format,
                     gamma.gamma > 0 ? corrected : sink);
}

LoadedPicture decode_picture(const OpenedPicture& opened, const std::filesystem::path& name,
                             render::PixelFormat format, int max_side) {
  const EncodedPicture& encoded = opened.encoded;
  LoadedPicture picture;
  if (opened.is_direct) {
    const Bytes bytes = encoded.file.empty() ? Bytes() : read_bytes(encoded.file);
    if (!bytes.empty() && direct_header(encoded.format, bytes).size != opened.header.size) {
      throw BadContent("it was changed while it was being read");
    }
    picture = decode_directly(encoded.format, bytes.empty() ? encoded.bytes : bytes, opened.header,
                              format, max_side);
  } else {
    picture.full_size = finest_size(opened.facts);
    picture.is_drawing = opened.facts.is_drawing;
    const glm::ivec2 size = size_within(picture.full_size, max_side);
    picture.image = {size.x, size.y, format};
    Bytes& pixels = picture.image.pixels;
    pixels.reserve(4 * pixel_count(size));
    picture.warnings = stream_rows(opened, size, format, [&pixels](ByteView row) {
      pixels.insert(pixels.end(), row.begin(), row.end());
    });
    pixels.resize(4 * pixel_count(size));
  }
  picture.has_alpha = encoded.format != PictureFormat::jpeg && !is_alpha_all(picture.image, 255);
  for (std::string& warning : picture.warnings) {
    warning.insert(0, config::utf8(name) + ": ");
  }
  return picture;
}

}  // namespace

glm::ivec2 finest_size(const PictureFacts& facts) {
  constexpr double drawing_side = 32'000;  // Cairo draws nothing wider
  const glm::dvec2 shape = glm::min(glm::dvec2(facts.aspect, 1 / facts.aspect), 1.0);
  return facts.is_drawing ? glm::max(glm::ivec2(glm::round(shape * drawing_side)), 1) : facts.size;
}

LoadedPicture load_picture(const std::filesystem::path& file, int max_side) {
  return load_page(file, 0, max_side);
}

LoadedPicture load_page(const std::filesystem::path& file, int page, int max_side) {
  return naming_failures(file, [&] {
    LoadedPicture picture =
        decode_picture(open_picture(file, page), file, render::PixelFormat::srgb8, max_side);
    if (is_alpha_all(picture.image, 0)) {
      picture.warnings.push_back(
          config::utf8(file) +
          ": it is wholly transparent, so there is nothing to see; save it without alpha");
    }
    return picture;
  });
}

PictureFacts picture_facts(const std::filesystem::path& file, int page) {
  return naming_failures(file, [&] { return open_picture(file, page).facts; });
}

glm::ivec2 probe_picture(const std::filesystem::path& file) {
  return picture_facts(file).size;
}

LoadedPicture decode_texture(ByteView bytes, const std::filesystem::path& name,
                             render::PixelFormat format, int max_side) {
  return naming_failures(name, [&] {
    return decode_picture(open_picture({.bytes = bytes}, bytes), name, format, max_side);
  });
}

void read_picture_rows(const std::filesystem::path& file, int page, glm::ivec2 size,
                       const RowSink& sink) {
  naming_failures(file, [&] {
    constexpr auto format = render::PixelFormat::srgb8;
    const OpenedPicture opened = open_picture(file, page);
    if (!opened.is_direct) {
      stream_rows(opened, size, format, sink);
      return;
    }
    const render::Image image =
        decode_picture(opened, file, format, std::max(size.x, size.y)).image;
    if (glm::ivec2(image.width, image.height) != size) {
      throw BadContent("it was changed while it was being read");
    }
    for (int y = 0; y < size.y; ++y) {
      sink(ByteView(image.pixels).subspan(std::size_t{4} * size.x * y, std::size_t{4} * size.x));
    }
  });
}

render::Image draw_picture_region(const std::filesystem::path& file, int page, glm::ivec2 size,
                                  glm::ivec2 corner, glm::ivec2 extent) {
  return naming_failures(file, [&] {
    const EncodedPicture drawing{known_format(read_picture_start(file)), file, {}, page};
    return draw_region(drawing, size, corner, extent).image;
  });
}

}  // namespace vitrine::exhibits
