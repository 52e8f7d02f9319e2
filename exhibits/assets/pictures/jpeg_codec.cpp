#include <map>
#include <memory>

#include <turbojpeg.h>

#include "exhibits/assets/pictures/codecs.hpp"

namespace vitrine::exhibits {
namespace {

using namespace std::string_view_literals;

constexpr int exif_marker = 0xE1;
constexpr int profile_marker = 0xE2;
constexpr int adobe_marker = 0xEE;
constexpr int scan_marker = 0xDA;
constexpr int end_marker = 0xD9;
constexpr const char* jpeg_cut_short = "the JPEG is cut short; copy or export it again";

int big_endian16(ByteView bytes, std::size_t at) {
  return bytes[at] << 8 | bytes[at + 1];
}

bool starts_frame(int marker) {
  return marker >= 0xC0 && marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
}

bool stands_alone(int marker) {
  return marker <= 1 || marker == 0xFF || (marker >= 0xD0 && marker <= 0xD9);
}

}  // namespace

// TurboJPEG 2 gives no access to the segments that hold EXIF and the profile.
PictureHeader jpeg_header(ByteView bytes) {
  PictureHeader header;
  std::map<int, ByteView> profile_pieces;
  for (std::size_t at = 2;;) {
    if (at + 4 > bytes.size()) {
      throw BadContent(jpeg_cut_short);
    }
    const int marker = bytes[at + 1];
    if (bytes[at] != 0xFF || stands_alone(marker)) {
      ++at;
      continue;
    }
    if (marker == scan_marker) {
      break;
    }
    const std::size_t length = std::max(big_endian16(bytes, at + 2), 2);
    if (at + 2 + length > bytes.size()) {
      throw BadContent(jpeg_cut_short);
    }
    const ByteView segment = bytes.subspan(at + 4, length - 2);
    const std::string_view text = as_text(segment);
    if (starts_frame(marker) && segment.size() >= 6) {
      header.size = {big_endian16(segment, 3), big_endian16(segment, 1)};
      header.cmyk = segment[5] == 4;
    } else if (marker == exif_marker && text.starts_with("Exif\0"sv) && header.exif.empty()) {
      header.exif.assign(segment.begin(), segment.end());
    } else if (marker == profile_marker && text.starts_with("ICC_PROFILE\0"sv) && length > 16) {
      profile_pieces[segment[12]] = segment.subspan(14);
    } else if (marker == adobe_marker && text.starts_with("Adobe")) {
      header.inverted_inks = true;
    }
    at += 2 + length;
  }
  for (const auto& [number, piece] : profile_pieces) {
    header.icc_profile.insert(header.icc_profile.end(), piece.begin(), piece.end());
  }
  return header;
}

StoredPixels jpeg_pixels(ByteView bytes, const PictureHeader& header, glm::ivec2 wanted) {
  glm::ivec2 size = header.size;
  for (int eighths = 1; eighths < 8; ++eighths) {
    const glm::ivec2 scaled = (header.size * eighths + 7) / 8;
    // Only the powers of two have SIMD transforms, and the others cost more than they save.
    if ((eighths & (eighths - 1)) == 0 && scaled.x >= wanted.x && scaled.y >= wanted.y) {
      size = scaled;
      break;
    }
  }
  const std::unique_ptr<void, int (*)(tjhandle)> decoder(tjInitDecompress(), tjDestroy);
  if (!decoder) {
    throw std::bad_alloc();
  }
  StoredPixels stored{blank_image(size)};
  const auto decodes = [&](ByteView source) {
    return tjDecompress2(decoder.get(), source.data(), static_cast<std::uint32_t>(source.size()),
                         stored.image.pixels.data(), size.x, 0, size.y,
                         header.cmyk ? TJPF_CMYK : TJPF_RGBA, TJFLAG_LIMITSCANS) == 0;
  };
  if (!decodes(bytes)) {
    const bool fatal = tjGetErrorCode(decoder.get()) == TJERR_FATAL;
    stored.damage = tjGetErrorStr2(decoder.get());
    if (stored.damage.starts_with("Premature end")) {
      // Some cameras write every pixel but no end mark.
      Bytes ended(bytes.begin(), bytes.end());
      ended.insert(ended.end(), {0xFF, end_marker});
      if (!decodes(ended)) {
        throw BadContent(jpeg_cut_short);
      }
      stored.damage = "its end mark is missing";
    }
    // A fatal error after a warning is reported as a warning, but leaves the last row unwritten.
    if (fatal || (!header.cmyk && stored.image.pixels.back() == 0)) {
      throw BadContent("the JPEG cannot be decoded (" + stored.damage + ")");
    }
  }
  return stored;
}

}  // namespace vitrine::exhibits
