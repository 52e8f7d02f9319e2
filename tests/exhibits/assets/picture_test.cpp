#include <random>

#include <turbojpeg.h>

#include "exhibits/assets/pictures/picture_file.hpp"
#include "exhibits/assets/pictures/plain_png.hpp"
#include "exhibits/assets/pictures/png_context.hpp"
#include "exhibits/assets/pictures/png_writer.hpp"
#include "exhibits/assets/pictures/shrinking.hpp"
#include "tests/exhibits/assets/asset_checks.hpp"

namespace vitrine::exhibits {
namespace {

using namespace std::string_literals;
using tests::check_refused;

// Black, but for a white top left quarter.
render::Image marked_image(int width, int height) {
  render::Image image{width, height};
  for (int i = 0; i < width * height; ++i) {
    const std::uint8_t level = i % width < width / 2 && i / width < height / 2 ? 255 : 0;
    image.pixels.insert(image.pixels.end(), {level, level, level, 255});
  }
  return image;
}

std::string jpeg_of(const render::Image& image, int orientation = 1) {
  const std::unique_ptr<void, int (*)(tjhandle)> encoder(tjInitCompress(), tjDestroy);
  unsigned long size = tjBufSize(image.width, image.height, TJSAMP_444);
  Bytes bytes(size);
  unsigned char* out = bytes.data();
  REQUIRE(tjCompress2(encoder.get(), image.pixels.data(), image.width, 0, image.height, TJPF_RGBA,
                      &out, &size, TJSAMP_444, 95, TJFLAG_NOREALLOC) == 0);
  const std::string exif =
      "\xFF\xE1\0\x22"
      "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s +
      static_cast<char>(orientation) + std::string(6, '\0');
  return std::string(as_text(bytes).substr(0, size)).insert(2, exif);
}

void load_small_picture(const std::filesystem::path& file) {
  load_picture(file, 64);
}

TEST_CASE("each EXIF orientation hangs upright") {
  const tests::ScratchFolder folder;
  const int orientation = GENERATE(range(1, 9));
  const std::array<glm::ivec2, 8> marked_corner{
      {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  const auto file = folder.write("a.jpg", jpeg_of(marked_image(40, 20), orientation));
  const glm::ivec2 size = orientation > 4 ? glm::ivec2(20, 40) : glm::ivec2(40, 20);
  const LoadedPicture picture = load_picture(file);
  CHECK(probe_picture(file) == size);
  CHECK(picture.full_size == size);
  REQUIRE(glm::ivec2(picture.image.width, picture.image.height) == size);
  for (const glm::ivec2 corner : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
    const glm::ivec2 at = corner * (size - 1);
    const bool white = picture.image.pixels[std::size_t{4} * (at.y * size.x + at.x)] > 128;
    CHECK(white == (corner == marked_corner[orientation - 1]));
  }
}

TEST_CASE("a large picture is scaled down and keeps its shape") {
  const tests::ScratchFolder folder;
  const auto file = folder.write("a.jpg", jpeg_of(marked_image(1001, 500), 6));
  const int side = GENERATE(1000, 501, 300, 126, 7);
  const LoadedPicture picture = load_picture(file, side);
  CHECK(picture.full_size == glm::ivec2(500, 1001));
  CHECK(picture.image.height == side);
  CHECK(picture.image.width == Approx(side / 2.0).margin(0.51));
  CHECK(picture.image.pixels[std::size_t{4} * (picture.image.width - 1)] > 250);
  CHECK(picture.image.pixels.back() == 255);
}

TEST_CASE("shrinking averages light, not bytes, and ignores what is unseen") {
  const auto mean = [](const Bytes& pixels) {
    return shrunk_to({2, 1, render::PixelFormat::srgb8, pixels}, {1, 1}).pixels;
  };
  CHECK(mean({0, 0, 0, 255, 255, 255, 255, 255}) == Bytes{188, 188, 188, 255});
  CHECK(mean({255, 0, 0, 255, 0, 255, 0, 0}) == Bytes{255, 0, 0, 128});
  for (int level = 0; level < 256; ++level) {
    const auto byte = static_cast<std::uint8_t>(level);
    const render::Image flat{7, 5, render::PixelFormat::linear8, Bytes(140, byte)};
    CHECK(shrunk_to(flat, {3, 4}).pixels == Bytes(48, byte));
  }
}

TEST_CASE("a written PNG reads back the same, whatever its name") {
  const tests::ScratchFolder folder;
  render::Image image = marked_image(9, 7);
  const auto file = folder.path() / "really-a-png.jpg";
  write_png(file, image);
  CHECK(load_picture(file).image.pixels == image.pixels);
  image.pixels[3] = 10;
  write_png(file, image);
  CHECK_FALSE(load_picture(file).has_alpha);
  write_png(file, image, PngAlpha::keep);
  CHECK(load_picture(file).has_alpha);
  CHECK(load_picture(file).image.pixels == image.pixels);
  check_refused([&](const auto& path) { write_png(path, image); }, folder.path() / "no/a.png",
                "cannot be written");
}

TEST_CASE("a plain PNG is read the quick way, whatever its filter, unless it is damaged") {
  const int channels = GENERATE(3, 4);
  const int filter =
      GENERATE(SPNG_FILTER_CHOICE_NONE, SPNG_FILTER_CHOICE_SUB, SPNG_FILTER_CHOICE_UP,
               SPNG_FILTER_CHOICE_AVG, SPNG_FILTER_CHOICE_PAETH, SPNG_FILTER_CHOICE_ALL);
  const glm::ivec2 size = GENERATE(glm::ivec2(1, 1), glm::ivec2(1, 9), glm::ivec2(131, 97));
  std::minstd_rand chance(size.y);
  Bytes stored;
  Bytes rgba;
  for (int byte = 0; byte < 4 * size.x * size.y; ++byte) {
    // Few values in half the picture, so that Paeth's neighbours often tie.
    const auto value = static_cast<std::uint8_t>(chance() % (byte < 25'000 ? 256 : 5));
    rgba.push_back(byte % 4 < channels ? value : 255);
    stored.insert(stored.end(), byte % 4 < channels ? 1 : 0, value);
  }
  const PngContext encoder = make_png_context(SPNG_CTX_ENCODER);
  spng_ihdr header{static_cast<std::uint32_t>(size.x), static_cast<std::uint32_t>(size.y), 8,
                   static_cast<std::uint8_t>(channels == 3 ? SPNG_COLOR_TYPE_TRUECOLOR
                                                           : SPNG_COLOR_TYPE_TRUECOLOR_ALPHA)};
  spng_set_option(encoder.get(), SPNG_ENCODE_TO_BUFFER, 1);
  spng_set_option(encoder.get(), SPNG_FILTER_CHOICE, filter);
  spng_set_ihdr(encoder.get(), &header);
  int error = spng_encode_image(encoder.get(), stored.data(), stored.size(), SPNG_FMT_PNG,
                                SPNG_ENCODE_FINALIZE);
  REQUIRE(error == 0);
  std::size_t length = 0;
  const std::unique_ptr<std::uint8_t, decltype(&std::free)> encoded(
      static_cast<std::uint8_t*>(spng_get_png_buffer(encoder.get(), &length, &error)), std::free);
  const std::span png(encoded.get(), length);

  CHECK(plain_png_pixels(png, size, channels) == rgba);
  CHECK(!plain_png_pixels(png, {size.x, size.y + 1}, channels));
  CHECK(!plain_png_pixels(png.first(length - 14), size, channels));
  png[length - 13] ^= 1U;  // in the checksum of the last rows
  CHECK(!plain_png_pixels(png, size, channels));
}

TEST_CASE("a bad picture is refused with its cause") {
  const tests::ScratchFolder folder;
  std::string jpeg = jpeg_of(marked_image(200, 200));
  write_png(folder.path() / "whole.png", marked_image(200, 200));
  const std::string png = tests::file_content(folder.path() / "whole.png");
  check_refused(load_small_picture, folder.path() / "absent.jpg", "no such file");
  check_refused(load_small_picture, folder.path(), "not a file");
  check_refused(load_small_picture, folder.write("a.jpg", ""), "empty");
  check_refused(load_small_picture, folder.write("a.jpg", "<html>404</html>"), "not a JPEG");
  check_refused(load_small_picture, folder.write("a.jpg", jpeg.substr(0, 60)), "cut short");
  check_refused(load_small_picture, folder.write("a.jpg", jpeg.substr(0, 1000)), "cut short");
  check_refused(load_small_picture, folder.write("a.png", png.substr(0, 99)), "cut short");
  check_refused(load_small_picture, folder.write("a.webp", "RIFF\x40\0\0\0WEBPVP8 "s), "cut short");
  jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\xF0\0\xF0\0"s);
  check_refused(load_small_picture, folder.write("a.jpg", jpeg), "61440 by 61440");
  check_refused(probe_picture, folder.path() / "a.jpg", "limit");
}

TEST_CASE("a JPEG that lacks only its end mark is shown, with a warning") {
  const tests::ScratchFolder folder;
  const std::string jpeg = jpeg_of(marked_image(40, 20));
  const LoadedPicture picture =
      load_picture(folder.write("a.jpg", jpeg.substr(0, jpeg.size() - 2)));
  CHECK(picture.image.pixels == load_picture(folder.write("b.jpg", jpeg)).image.pixels);
  CHECK(picture.warnings.size() == 1);
  check_refused(load_small_picture, folder.write("c.jpg", jpeg.substr(0, jpeg.size() - 6)),
                "cut short");
}

TEST_CASE("a JPEG with a damaged byte is refused or whole") {
  const tests::ScratchFolder folder;
  const std::string whole = jpeg_of(marked_image(24, 16), 6);
  std::mt19937 random(1);
  int refused = 0;
  for (int i = 0; i < 300; ++i) {
    std::string bytes = whole;
    bytes[random() % bytes.size()] = static_cast<char>(random());
    try {
      const render::Image image = load_picture(folder.write("a.jpg", bytes), 16).image;
      REQUIRE(image.pixels.size() == std::size_t{4} * image.width * image.height);
      REQUIRE(image.pixels.back() == 255);
    } catch (const AssetError&) {
      ++refused;
    }
  }
  CHECK(refused > 0);
}

}  // namespace
}  // namespace vitrine::exhibits
