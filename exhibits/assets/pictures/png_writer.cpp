#include "exhibits/assets/pictures/png_writer.hpp"

#include <system_error>

#include "config/atomic_write.hpp"
#include "exhibits/assets/file_bytes.hpp"
#include "exhibits/assets/pictures/png_context.hpp"

namespace vitrine::exhibits {
namespace {

Bytes without_alpha(const Bytes& rgba) {
  Bytes rgb(rgba.size() / 4 * 3);
  for (std::size_t pixel = 0; pixel < rgba.size() / 4; ++pixel) {
    std::memcpy(&rgb[pixel * 3], &rgba[pixel * 4], 3);
  }
  return rgb;
}

int append_to_string(spng_ctx* /*context*/, void* text, void* bytes, std::size_t count) {
  static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
  return 0;
}

std::string encode_png(const render::Image& image, spng_color_type type, const Bytes& pixels) {
  const PngContext context = make_png_context(SPNG_CTX_ENCODER);
  std::string encoded;
  spng_ihdr ihdr{static_cast<std::uint32_t>(image.width), static_cast<std::uint32_t>(image.height),
                 8, static_cast<std::uint8_t>(type)};
  spng_set_png_stream(context.get(), append_to_string, &encoded);
  // Somebody is waiting for a screenshot: these take a fraction of the default's time.
  spng_set_option(context.get(), SPNG_IMG_COMPRESSION_LEVEL, 1);
  spng_set_option(context.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP);
  int error = spng_set_ihdr(context.get(), &ihdr);
  if (error == 0) {
    error = spng_encode_image(context.get(), pixels.data(), pixels.size(), SPNG_FMT_PNG,
                              SPNG_ENCODE_FINALIZE);
  }
  if (error != 0) {
    throw BadContent(std::string("the picture cannot be encoded: ") + spng_strerror(error));
  }
  return encoded;
}

}  // namespace

std::string png_bytes(const render::Image& image, PngAlpha alpha) {
  if (image.format == render::PixelFormat::single8) {
    return encode_png(image, SPNG_COLOR_TYPE_GRAYSCALE, image.pixels);
  }
  return alpha == PngAlpha::keep
             ? encode_png(image, SPNG_COLOR_TYPE_TRUECOLOR_ALPHA, image.pixels)
             : encode_png(image, SPNG_COLOR_TYPE_TRUECOLOR, without_alpha(image.pixels));
}

void write_png(const std::filesystem::path& file, const render::Image& image, PngAlpha alpha) {
  const std::string encoded = naming_failures(file, [&] { return png_bytes(image, alpha); });
  if (const std::error_code error = config::replace_file(file, encoded)) {
    throw AssetError(file, "it cannot be written: " + error.message());
  }
}

}  // namespace vitrine::exhibits
