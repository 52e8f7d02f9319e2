#include "exhibits/publish/web_pictures.hpp"

#include <memory>
#include <stdexcept>

#include <fmt/format.h>
#include <webp/encode.h>

namespace vitrine::exhibits {
namespace {

constexpr int encoding_version = 1;  // a change to the settings below must rename the files

WebPConfig webp_settings(const render::Image& image, Fidelity fidelity) {
  constexpr std::size_t large_bytes = std::size_t{2} << 20U;
  const bool lossless = fidelity == Fidelity::exact || image.format == render::PixelFormat::single8;
  WebPConfig settings;
  WebPConfigInit(&settings);
  settings.lossless = lossless ? 1 : 0;
  // For a lossless picture, it is the effort.
  settings.quality = lossless ? 25.0F : fidelity == Fidelity::normals ? 94.0F : 88.0F;
  settings.method = image.pixels.size() > large_bytes ? 2 : 3;
  settings.use_sharp_yuv = fidelity == Fidelity::normals ? 1 : 0;
  settings.exact = 1;  // a material may ignore alpha, and filtering reaches under it
  return settings;
}

std::vector<std::uint8_t> as_alpha_of_white(const std::vector<std::uint8_t>& values) {
  std::vector<std::uint8_t> pixels(4 * values.size(), 255);
  for (std::size_t index = 0; index < values.size(); ++index) {
    pixels[4 * index + 3] = values[index];
  }
  return pixels;
}

}  // namespace

std::string encode_webp(const render::Image& image, Fidelity fidelity) {
  const WebPConfig settings = webp_settings(image, fidelity);
  const bool single = image.format == render::PixelFormat::single8;
  const auto widened = single ? as_alpha_of_white(image.pixels) : std::vector<std::uint8_t>();
  WebPPicture picture;
  WebPPictureInit(&picture);
  const std::unique_ptr<WebPPicture, decltype(&WebPPictureFree)> freed(&picture, WebPPictureFree);
  WebPMemoryWriter bytes;
  WebPMemoryWriterInit(&bytes);
  const std::unique_ptr<WebPMemoryWriter, decltype(&WebPMemoryWriterClear)> cleared(
      &bytes, WebPMemoryWriterClear);
  picture.use_argb = 1;
  picture.width = image.width;
  picture.height = image.height;
  picture.writer = WebPMemoryWrite;
  picture.custom_ptr = &bytes;
  if (WebPPictureImportRGBA(&picture, (single ? widened : image.pixels).data(), 4 * image.width) ==
          0 ||
      WebPEncode(&settings, &picture) == 0) {
    throw std::runtime_error(fmt::format("a picture of {} by {} pixels cannot be encoded as WebP",
                                         image.width, image.height));
  }
  return {bytes.mem, bytes.mem + bytes.size};
}

std::string add_picture(SiteFolder& folder, const render::Image& image, Fidelity fidelity) {
  const std::string pixels =
      content_name({reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size()});
  std::string name =
      content_name(fmt::format("{} {} {} {} {}", encoding_version, pixels, image.width,
                               image.height, static_cast<int>(fidelity))) +
      ".webp";
  folder.add(name, [&] { return encode_webp(image, fidelity); });
  return name;
}

}  // namespace vitrine::exhibits
