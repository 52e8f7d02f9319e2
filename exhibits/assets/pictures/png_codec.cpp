#include "exhibits/assets/pictures/codecs.hpp"
#include "exhibits/assets/pictures/orientation.hpp"
#include "exhibits/assets/pictures/plain_png.hpp"
#include "exhibits/assets/pictures/png_chunks.hpp"
#include "exhibits/assets/pictures/png_context.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t largest_chunk = std::size_t{64} << 20;
constexpr std::size_t best_deflate_ratio = 1032;

void check_png(int error) {
  if (error == SPNG_IO_EOF) {
    throw BadContent("the PNG is cut short; copy or export it again");
  }
  if (error != 0) {
    throw BadContent(std::string("the PNG is damaged (") + spng_strerror(error) + ")");
  }
}

PngContext open_png(ByteView bytes, spng_ihdr& ihdr) {
  // Each chunk has a checksum of its own, so zlib's adds only time.
  PngContext context = make_png_context(SPNG_CTX_IGNORE_ADLER32);
  check_png(spng_set_chunk_limits(context.get(), largest_chunk, 2 * largest_chunk));
  check_png(spng_set_png_buffer(context.get(), bytes.data(), bytes.size()));
  check_png(spng_get_ihdr(context.get(), &ihdr));
  return context;
}

/// spng knows nothing of animation, and the header is read before what follows the pixels.
const char* unread_in_png(ByteView bytes) {
  bool after_pixels = false;
  const char* unread = "";
  for_each_png_chunk(bytes, [&](const PngChunk& chunk) {
    if (chunk.type == "acTL" && chunk.data.size() >= 4 && png_number(chunk.data) > 1) {
      unread = animation_left_out;
    } else if (chunk.type == "eXIf" && after_pixels &&
               exif_orientation(chunk.data) != PictureOrientation{}) {
      unread = "it is not turned upright, as its orientation follows its pixels; save it upright";
    }
    after_pixels = after_pixels || chunk.type == "IDAT";
    return *unread == 0;
  });
  return unread;
}

std::optional<Bytes> pixels_if_plain(ByteView bytes, spng_ctx* context, const spng_ihdr& ihdr) {
  const bool has_alpha = ihdr.color_type == SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;
  spng_trns key_color{};
  // The quick way copies the file's bytes, which a large one cannot afford.
  if (bytes.size() > largest_chunk || ihdr.bit_depth != 8 || ihdr.interlace_method != 0 ||
      (!has_alpha && ihdr.color_type != SPNG_COLOR_TYPE_TRUECOLOR) ||
      spng_get_trns(context, &key_color) != SPNG_ECHUNKAVAIL) {
    return std::nullopt;
  }
  return plain_png_pixels(bytes, glm::ivec2(ihdr.width, ihdr.height), has_alpha ? 4 : 3);
}

}  // namespace

PictureHeader png_header(ByteView bytes) {
  spng_ihdr ihdr{};
  const PngContext context = open_png(bytes, ihdr);
  PictureHeader header{glm::ivec2(ihdr.width, ihdr.height)};
  spng_iccp profile{};
  const int profile_error = spng_get_iccp(context.get(), &profile);
  std::uint8_t intent = 0;
  if (profile_error == 0) {
    header.icc_profile.assign(profile.profile, profile.profile + profile.profile_len);
  } else if (profile_error != SPNG_ECHUNKAVAIL) {
    check_png(profile_error);
  } else if (spng_get_srgb(context.get(), &intent) != 0) {
    spng_get_gama(context.get(), &header.gamma);
  }
  if (spng_exif exif{}; spng_get_exif(context.get(), &exif) == 0) {
    header.exif.assign(exif.data, exif.data + exif.length);
  }
  return header;
}

StoredPixels png_pixels(ByteView bytes) {
  spng_ihdr ihdr{};
  const PngContext context = open_png(bytes, ihdr);
  if (std::size_t{ihdr.width} * ihdr.height * ihdr.bit_depth / 8 >
      bytes.size() * best_deflate_ratio) {
    check_png(SPNG_IO_EOF);
  }
  const glm::ivec2 size(ihdr.width, ihdr.height);
  if (std::optional<Bytes> pixels = pixels_if_plain(bytes, context.get(), ihdr)) {
    return {.image = {size.x, size.y, render::PixelFormat::srgb8, *std::move(pixels)},
            .left_out = unread_in_png(bytes)};
  }
  StoredPixels stored{blank_image(size)};
  check_png(spng_decode_image(context.get(), stored.image.pixels.data(), stored.image.pixels.size(),
                              SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
  stored.left_out = unread_in_png(bytes);
  return stored;
}

}  // namespace vitrine::exhibits
