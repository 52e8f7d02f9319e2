#include <algorithm>
#include <array>
#include <fstream>

#include <fmt/core.h>

#include "exhibits/assets/pictures/codecs.hpp"
#include "exhibits/assets/pictures/tiff_reader.hpp"

namespace vitrine::exhibits {
namespace {

TiffReader tiff_in(ByteView bytes) {
  return {bytes.size(), [bytes](std::uint64_t offset, std::span<char> out) {
            std::ranges::copy(as_text(bytes).substr(offset, out.size()), out.begin());
          }};
}

PictureHeader header_of_tiff(const TiffReader& tiff) {
  const auto side = [&](std::uint32_t tag) {
    return static_cast<int>(std::min<std::uint32_t>(tiff.field<std::uint32_t>(tag), INT32_MAX));
  };
  const auto colors = tiff.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC);
  PictureHeader header{.size = {side(TIFFTAG_IMAGEWIDTH), side(TIFFTAG_IMAGELENGTH)},
                       .cmyk = colors == PHOTOMETRIC_SEPARATED &&
                               tiff.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) >= 4,
                       .row_order = tiff.field<std::uint16_t>(TIFFTAG_ORIENTATION, 1)};
  std::uint32_t length = 0;
  const std::uint8_t* profile = nullptr;
  // The library turns Lab into RGB, to which the profile does not apply.
  if (colors != PHOTOMETRIC_CIELAB &&
      TIFFGetField(tiff.get(), TIFFTAG_ICCPROFILE, &length, &profile) != 0) {
    header.icc_profile.assign(profile, profile + length);
  }
  return header;
}

/// What the sample after the colours means. Returns it, having told the library that it is
/// multiplied in already, so that the colours, or four inks, come through as they are stored.
int keep_tiff_samples_as_stored(const TiffReader& tiff, bool cmyk) {
  std::uint16_t count = 0;
  const std::uint16_t* kinds = nullptr;
  TIFFGetFieldDefaulted(tiff.get(), TIFFTAG_EXTRASAMPLES, &count, &kinds);
  const int samples = tiff.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
  const int stated = count > 0 ? kinds[0] : EXTRASAMPLE_UNASSALPHA;
  if (const int extra = cmyk ? samples - 3 : count; extra > 0) {
    std::vector<std::uint16_t> told(extra, EXTRASAMPLE_ASSOCALPHA);
    TIFFSetField(tiff.get(), TIFFTAG_EXTRASAMPLES, extra, told.data());
  }
  if (cmyk) {
    TIFFSetField(tiff.get(), TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB);
  }
  return cmyk ? EXTRASAMPLE_UNASSALPHA : stated;
}

void straighten_tiff_alpha(Bytes& pixels, int kind) {
  for (std::size_t at = 0; kind != EXTRASAMPLE_UNASSALPHA && at < pixels.size(); at += 4) {
    const int alpha = pixels[at + 3];
    if (kind == EXTRASAMPLE_UNSPECIFIED) {
      pixels[at + 3] = 255;
    } else if (alpha > 0 && alpha < 255) {
      for (std::uint8_t& level : std::span(&pixels[at], 3)) {
        level = static_cast<std::uint8_t>(std::min((level * 255 + alpha / 2) / alpha, 255));
      }
    }
  }
}

void check_tiff_is_whole(const TiffReader& tiff, std::uint64_t size) {
  const std::uint32_t pieces =
      TIFFIsTiled(tiff.get()) != 0 ? TIFFNumberOfTiles(tiff.get()) : TIFFNumberOfStrips(tiff.get());
  for (std::uint32_t piece = 0; piece < pieces; ++piece) {
    if (TIFFGetStrileOffset(tiff.get(), piece) >= size) {
      throw BadContent("the TIFF is cut short; copy or export it again");
    }
  }
}

/// Thumbnails and the levels of a pyramid are no pages.
bool has_second_tiff_page(const TiffReader& tiff, glm::ivec2 size) {
  constexpr int most_levels = 32;
  for (int i = 0; i < most_levels && TIFFReadDirectory(tiff.get()) != 0; ++i) {
    const auto kind = tiff.field<std::uint32_t>(TIFFTAG_SUBFILETYPE);
    const glm::dvec2 shrunk = glm::dvec2(tiff.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                                         tiff.field<std::uint32_t>(TIFFTAG_IMAGELENGTH)) /
                              glm::dvec2(size);
    const bool is_level = shrunk.x < 0.75 && std::abs(shrunk.x - shrunk.y) < 0.02;
    if ((kind & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) == 0 && !is_level) {
      return true;
    }
  }
  return false;
}

}  // namespace

PictureHeader tiff_header(ByteView bytes) {
  return header_of_tiff(tiff_in(bytes));
}

PictureHeader tiff_file_header(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  return header_of_tiff(
      TiffReader(std::filesystem::file_size(file), [&](std::uint64_t offset, std::span<char> out) {
        std::ranges::fill(out, '\0');
        stream.seekg(static_cast<std::streamoff>(offset)).read(out.data(), std::ssize(out));
      }));
}

StoredPixels tiff_pixels(ByteView bytes, const PictureHeader& header) {
  const TiffReader tiff = tiff_in(bytes);
  check_tiff_is_whole(tiff, bytes.size());
  const int alpha = keep_tiff_samples_as_stored(tiff, header.cmyk);
  std::array<char, 1024> reason{};
  TIFFRGBAImage decoder{};
  if (TIFFRGBAImageBegin(&decoder, tiff.get(), 1, reason.data()) == 0) {
    throw BadContent(fmt::format("this kind of TIFF is not read ({}); save it as 8- or 16-bit RGB",
                                 reason.data()));
  }
  std::unique_ptr<TIFFRGBAImage, void (*)(TIFFRGBAImage*)> ending(&decoder, TIFFRGBAImageEnd);
  decoder.req_orientation = decoder.orientation;  // the library would mirror, but not turn
  StoredPixels stored{blank_image(header.size)};
  if (TIFFRGBAImageGet(&decoder, reinterpret_cast<std::uint32_t*>(stored.image.pixels.data()),
                       header.size.x, header.size.y) == 0) {
    tiff.fail();
  }
  ending.reset();
  straighten_tiff_alpha(stored.image.pixels, alpha);
  stored.damage = tiff.first_error();
  if (has_second_tiff_page(tiff, header.size)) {
    stored.left_out = "only the first of its pages is shown; save each as a file of its own";
  }
  return stored;
}

}  // namespace vitrine::exhibits
