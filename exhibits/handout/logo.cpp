#include "exhibits/handout/logo.hpp"

#include "exhibits/assets/pictures/picture_file.hpp"
#include "exhibits/assets/pictures/png_writer.hpp"

namespace vitrine::exhibits {
namespace {

std::string in_base64(std::string_view bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view three = bytes.substr(at, 3);
    std::uint32_t bits = 0;
    for (std::size_t index = 0; index < 3; ++index) {
      bits = bits << 8U | (index < three.size() ? static_cast<std::uint8_t>(three[index]) : 0U);
    }
    for (std::size_t index = 0; index < 4; ++index) {
      text += index <= three.size() ? digits[(bits >> (18 - 6 * index)) & 63U] : '=';
    }
  }
  return text;
}

bool is_mostly_pale(const render::Image& image) {
  constexpr int pale = 3 * 200;
  std::int64_t balance = 0;
  for (std::size_t at = 0; at < image.pixels.size(); at += 4) {
    const int sum = image.pixels[at] + image.pixels[at + 1] + image.pixels[at + 2];
    balance += sum > pale ? image.pixels[at + 3] : -4 * image.pixels[at + 3];
  }
  return balance > 0;
}

}  // namespace

std::optional<HandoutLogo> handout_logo(const std::filesystem::path& file) {
  constexpr int longest_side = 640;
  if (file.empty()) {
    return std::nullopt;
  }
  try {
    const LoadedPicture logo = load_picture(file, longest_side);
    return HandoutLogo{{"data:image/png;base64," + in_base64(png_bytes(logo.image, PngAlpha::keep)),
                        {logo.image.width, logo.image.height}},
                       logo.has_alpha && is_mostly_pale(logo.image)};
  } catch (const AssetError&) {
    return std::nullopt;  // the title wall has warned of it
  }
}

}  // namespace vitrine::exhibits
