#include "exhibits/assets/pictures/picture_format.hpp"

#include <array>
#include <string>

#include "exhibits/assets/pictures/codecs.hpp"

namespace vitrine::exhibits {
namespace {

using namespace std::string_view_literals;

struct PictureSignature {
  std::size_t offset;
  std::string_view bytes;
  PictureFormat format;
};

constexpr auto picture_signatures = std::to_array<PictureSignature>({
    {0, "\xFF\xD8", PictureFormat::jpeg},
    {0, "\x89PNG", PictureFormat::png},
    {8, "WEBP", PictureFormat::webp},
    {0, "II*\0"sv, PictureFormat::tiff},
    {0, "MM\0*"sv, PictureFormat::tiff},
    {0, "II+\0"sv, PictureFormat::tiff},
    {0, "MM\0+"sv, PictureFormat::tiff},
    {4, "ftypavi", PictureFormat::avif},
    {4, "ftyphe", PictureFormat::heic},
    {4, "ftypmif1", PictureFormat::heic},
    {4, "ftypmsf1", PictureFormat::heic},
    {4, "jP  ", PictureFormat::jpeg2000},
    {0, "\xFF\x4F\xFF\x51", PictureFormat::jpeg2000},
    {0, "GIF8", PictureFormat::gif},
    {0, "BM", PictureFormat::bitmap},
});

bool starts_as_svg(std::string_view start) {
  std::string text(start);
  std::erase(text, '\0');  // of UTF-16
  const std::size_t first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF\xFF\xFE");
  return first != std::string::npos && text[first] == '<' &&
         (text.find("<svg") != std::string::npos || text.find(":svg ") != std::string::npos);
}

}  // namespace

std::optional<PictureFormat> picture_format(ByteView start) {
  constexpr std::size_t searched = std::size_t{128} << 10U;
  const std::string_view text = as_text(start).substr(0, searched);
  for (const auto& [offset, bytes, format] : picture_signatures) {
    if (text.size() > offset && text.substr(offset).starts_with(bytes)) {
      return format;
    }
  }
  if (starts_as_svg(text)) {
    return PictureFormat::svg;
  }
  if (text.substr(0, 1024).find("%PDF-") != std::string_view::npos) {
    return PictureFormat::pdf;
  }
  return looks_like_tga(start) ? std::optional(PictureFormat::bitmap) : std::nullopt;
}

std::string_view name_of(PictureFormat format) {
  constexpr std::array names{"JPEG", "PNG",       "WebP", "bitmap", "TIFF", "HEIC",
                             "AVIF", "JPEG 2000", "GIF",  "SVG",    "PDF"};
  return names.at(static_cast<std::size_t>(format));
}

Bytes read_picture_start(const std::filesystem::path& file) {
  return read_bytes(file, std::size_t{128} << 10U, limits::streamed_picture_bytes);
}

}  // namespace vitrine::exhibits
