#include "exhibits/picture_decoder/tiff_layout.hpp"

#include <cmath>

#include <tiffio.h>

namespace vitrine::exhibits::decoder {
namespace {

using Tiff = std::unique_ptr<TIFF, void (*)(TIFF*)>;

Tiff open_tiff(VipsSource* source) {
  const auto read = [](thandle_t from, void* out, tmsize_t count) {
    return static_cast<tmsize_t>(vips_source_read(static_cast<VipsSource*>(from), out, count));
  };
  const auto seek = [](thandle_t in, toff_t offset, int whence) {
    return static_cast<toff_t>(
        vips_source_seek(static_cast<VipsSource*>(in), static_cast<gint64>(offset), whence));
  };
  const auto size = [](thandle_t of) {
    return static_cast<toff_t>(vips_source_length(static_cast<VipsSource*>(of)));
  };
  return {
      TIFFClientOpen(
          "", "rm", source, read, read, seek, [](thandle_t) { return 0; }, size, nullptr, nullptr),
      TIFFClose};
}

template <typename Value>
Value field(const Tiff& tiff, std::uint32_t tag) {
  Value value{};
  TIFFGetFieldDefaulted(tiff.get(), tag, &value);
  return value;
}

template <typename Value>
std::vector<Value> list_field(const Tiff& tiff, std::uint32_t tag) {
  std::uint16_t count = 0;
  const Value* values = nullptr;
  TIFFGetField(tiff.get(), tag, &count, &values);
  return {values, values + count};
}

glm::ivec2 directory_size(const Tiff& tiff) {
  return {field<std::uint32_t>(tiff, TIFFTAG_IMAGEWIDTH),
          field<std::uint32_t>(tiff, TIFFTAG_IMAGELENGTH)};
}

bool ends_early(const Tiff& tiff, std::uint64_t file_bytes) {
  const std::uint32_t pieces =
      TIFFIsTiled(tiff.get()) != 0 ? TIFFNumberOfTiles(tiff.get()) : TIFFNumberOfStrips(tiff.get());
  for (std::uint32_t piece = 0; piece < pieces; ++piece) {
    if (TIFFGetStrileOffset(tiff.get(), piece) >= file_bytes) {
      return true;
    }
  }
  return false;
}

}  // namespace

TiffLayout tiff_layout(const PictureInput& input) {
  constexpr int most_directories = 32;
  const vips::VSource source = input.source();
  const Tiff tiff = open_tiff(source.get_source());
  if (!tiff || ends_early(tiff, vips_source_length(source.get_source()))) {
    throw std::runtime_error("the TIFF is cut short; copy or export it again");
  }
  const glm::ivec2 full = directory_size(tiff);
  TiffLayout layout{{{full}}};
  if (const auto extra = list_field<std::uint16_t>(tiff, TIFFTAG_EXTRASAMPLES);
      !extra.empty() && extra.front() == EXTRASAMPLE_UNSPECIFIED) {
    layout.masks = static_cast<int>(extra.size());
  }
  const auto samples = field<std::uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL);
  const auto subifds = list_field<toff_t>(tiff, TIFFTAG_SUBIFD);

  // Says whether the present directory belongs to the first page.
  const auto note = [&](int page, int subifd) {
    const auto kind = field<std::uint32_t>(tiff, TIFFTAG_SUBFILETYPE);
    const bool is_reduced = (kind & FILETYPE_REDUCEDIMAGE) != 0;
    const glm::ivec2 size = directory_size(tiff);
    const bool is_level =
        (is_reduced || TIFFIsTiled(tiff.get()) != 0) && size.x < 0.75 * full.x &&
        std::abs(1.0 * size.x * full.y - 1.0 * size.y * full.x) < 1.0 * full.x + full.y;
    if (is_level && field<std::uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL) == samples) {
      layout.levels.push_back({size, page, subifd});
    }
    return is_level || is_reduced || (kind & FILETYPE_MASK) != 0;
  };
  for (int page = 1; page < most_directories && TIFFReadDirectory(tiff.get()) != 0; ++page) {
    if (!note(page, -1)) {
      layout.has_more_pages = true;
      break;
    }
  }
  for (int index = 0; index < std::min<int>(static_cast<int>(subifds.size()), most_directories) &&
                      TIFFSetSubDirectory(tiff.get(), subifds[index]) != 0;
       ++index) {
    note(0, index);
  }
  return layout;
}

}  // namespace vitrine::exhibits::decoder
