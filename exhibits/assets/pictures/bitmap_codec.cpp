// Compiled here rather than linked, so that it holds these two decoders and no others, and is not
// mistaken for the stb_image that Debian's libdraco exports.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#define STBI_NO_LINEAR
#define STBI_NO_STDIO

#include <algorithm>
#include <memory>

#include <fmt/core.h>
#include <stb/stb_image.h>

#include "exhibits/assets/pictures/codecs.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t tga_header_bytes = 18;
constexpr unsigned tga_run_flag = 8;

const char* bitmap_name(ByteView bytes) {
  return looks_like_tga(bytes) ? "TGA" : "BMP";
}

int bitmap_size(ByteView bytes) {
  return static_cast<int>(std::min<std::size_t>(bytes.size(), INT32_MAX));
}

[[noreturn]] void throw_undecoded_bitmap(ByteView bytes) {
  throw BadContent(fmt::format("the {} is damaged, or of a kind that is not read; save it as PNG",
                               bitmap_name(bytes)));
}

// stb_image reads zeros past the end, so these two tell how far it would read.
std::size_t tga_length(ByteView bytes, std::size_t pixels) {
  const std::size_t pixel_bytes = (bytes[16] + 7U) / 8;
  const std::size_t colors = bytes[1] == 0 ? 0 : stored_at<std::uint16_t>(&bytes[5]);
  std::size_t at = tga_header_bytes + bytes[0] + colors * ((bytes[7] + 7U) / 8);
  if ((bytes[2] & tga_run_flag) == 0) {
    return at + pixels * pixel_bytes;
  }
  while (pixels > 0 && at < bytes.size()) {
    const std::size_t run = std::min<std::size_t>((bytes[at] & 127U) + 1, pixels);
    at += 1 + (bytes[at] > 127 ? 1 : run) * pixel_bytes;
    pixels -= run;
  }
  return at + pixels;
}

std::size_t bmp_length(ByteView bytes, glm::ivec2 size) {
  if (bytes.size() < 30) {
    return 30;
  }
  const bool oldest = stored_at<std::uint32_t>(&bytes[14]) == 12;
  const std::size_t bits = stored_at<std::uint16_t>(&bytes[oldest ? 24 : 28]);
  const std::size_t row = (bits * size.x + 7) / 8;
  return stored_at<std::uint32_t>(&bytes[10]) + (row + 3) / 4 * 4 * (size.y - 1) + row;
}

/// Only the fifth version of a BMP's header can point to one.
Bytes bmp_profile(ByteView bytes) {
  constexpr std::size_t header_start = 14;
  if (bytes.size() < 138 || stored_at<std::uint32_t>(&bytes[header_start]) != 124 ||
      as_text(bytes).substr(70, 4) != "DEBM") {
    return {};
  }
  const std::size_t start = header_start + stored_at<std::uint32_t>(&bytes[126]);
  const std::string_view profile =
      as_text(bytes).substr(std::min(start, bytes.size()), stored_at<std::uint32_t>(&bytes[130]));
  return {profile.begin(), profile.end()};
}

// Many programs write a fourth channel and leave it empty.
void fill_unused_alpha(Bytes& pixels) {
  for (std::size_t alpha = 3; alpha < pixels.size(); alpha += 4) {
    if (pixels[alpha] != 0) {
      return;
    }
  }
  for (std::size_t alpha = 3; alpha < pixels.size(); alpha += 4) {
    pixels[alpha] = 255;
  }
}

}  // namespace

bool looks_like_tga(ByteView bytes) {
  if (bytes.size() < tga_header_bytes) {
    return false;
  }
  const unsigned type = bytes[2] & ~tga_run_flag;
  const int bits = bytes[16];
  return bytes[1] <= 1 && type >= 1 && type <= 3 &&
         (bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32);
}

PictureHeader bitmap_header(ByteView bytes) {
  glm::ivec2 size(0);
  if (stbi_info_from_memory(bytes.data(), bitmap_size(bytes), &size.x, &size.y, nullptr) == 0) {
    throw_undecoded_bitmap(bytes);
  }
  // A BMP whose top row comes first has a negative height.
  size.y = std::abs(std::max(size.y, -INT32_MAX));
  if (!looks_like_tga(bytes)) {
    return {.size = size, .icc_profile = bmp_profile(bytes)};
  }
  const bool right_to_left = (bytes[17] & 16U) != 0;
  return {.size = size, .row_order = right_to_left ? 2 : 1};
}

StoredPixels bitmap_pixels(ByteView bytes, const PictureHeader& header) {
  const std::size_t count = static_cast<std::size_t>(header.size.x) * header.size.y;
  if ((looks_like_tga(bytes) ? tga_length(bytes, count) : bmp_length(bytes, header.size)) >
      bytes.size()) {
    throw BadContent(
        fmt::format("the {} is cut short; copy or export it again", bitmap_name(bytes)));
  }
  glm::ivec2 size(0);
  int channels = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(bytes.data(), bitmap_size(bytes), &size.x, &size.y, &channels, 4),
      stbi_image_free);
  if (!pixels || size != header.size) {
    throw_undecoded_bitmap(bytes);
  }
  StoredPixels stored{
      {size.x, size.y, render::PixelFormat::srgb8, Bytes(pixels.get(), pixels.get() + count * 4)}};
  fill_unused_alpha(stored.image.pixels);
  return stored;
}

}  // namespace vitrine::exhibits
