#include "exhibits/assets/pictures/plain_png.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include <libdeflate.h>

#include "exhibits/assets/pictures/png_chunks.hpp"

namespace vitrine::exhibits {
namespace {

// The one of the three that is nearest to left + above - corner, in a form that needs no branch.
int paeth_prediction(int left, int above, int corner) {
  const int low = std::min(left, above);
  const int high = std::max(left, above);
  const int turn = 3 * corner - above - left;
  const int unless_high = turn >= high ? low : corner;
  return turn <= low ? high : unless_high;
}

struct FilteredRow {
  const std::uint8_t* in;
  const std::uint8_t* above;  // in RGBA, as `out` is
  std::uint8_t* out;
  std::size_t width;
};

template <std::size_t Channels, typename Predict>
void restore_row(FilteredRow row, const Predict& predict) {
  std::array<int, Channels> left{};
  std::array<int, Channels> corner{};
  for (; row.width > 0; --row.width, row.in += Channels, row.above += 4, row.out += 4) {
#pragma GCC unroll 4
    for (std::size_t channel = 0; channel < Channels; ++channel) {
      const int above = row.above[channel];
      left[channel] = (row.in[channel] + predict(left[channel], above, corner[channel])) & 255;
      corner[channel] = above;
      row.out[channel] = static_cast<std::uint8_t>(left[channel]);
    }
    if constexpr (Channels == 3) {
      row.out[3] = 255;
    }
  }
}

template <std::size_t Channels>
bool unfilter_row(std::uint8_t filter, const FilteredRow& row) {
  switch (filter) {
    case 0:
      restore_row<Channels>(row, [](int, int, int) { return 0; });
      return true;
    case 1:
      restore_row<Channels>(row, [](int left, int, int) { return left; });
      return true;
    case 2:
      restore_row<Channels>(row, [](int, int above, int) { return above; });
      return true;
    case 3:
      restore_row<Channels>(row, [](int left, int above, int) { return (left + above) / 2; });
      return true;
    case 4:
      restore_row<Channels>(row, [](int left, int above, int corner) {
        return paeth_prediction(left, above, corner);
      });
      return true;
    default:
      return false;
  }
}

// Empty if a checksum is wrong.
Bytes deflated_rows(ByteView png) {
  Bytes stream;
  for_each_png_chunk(png, [&stream](const PngChunk& chunk) {
    if (chunk.type != "IDAT") {
      return stream.empty();
    }
    if (chunk.checksum != libdeflate_crc32(0, chunk.type.data(), 4 + chunk.data.size())) {
      stream.clear();
      return false;
    }
    stream.insert(stream.end(), chunk.data.begin(), chunk.data.end());
    return true;
  });
  return stream;
}

bool inflate_exactly(const Bytes& stream, std::span<std::uint8_t> out) {
  const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  return inflater && !stream.empty() &&
         libdeflate_zlib_decompress(inflater.get(), stream.data(), stream.size(), out.data(),
                                    out.size(), nullptr) == LIBDEFLATE_SUCCESS;
}

}  // namespace

std::optional<Bytes> plain_png_pixels(ByteView png, glm::ivec2 size, int channels) {
  const auto width = static_cast<std::size_t>(size.x);
  const auto height = static_cast<std::size_t>(size.y);
  const auto step = static_cast<std::size_t>(channels);
  // The filtered rows lie at the end of the picture's own memory, where the finished ones never
  // catch up with them.
  const std::size_t row_bytes = 1 + step * width;
  Bytes pixels((4 * width + 1) * height);
  const std::span filtered(&pixels[(4 - step) * width * height], row_bytes * height);
  if (!inflate_exactly(deflated_rows(png), filtered)) {
    return std::nullopt;
  }
  const Bytes black_row(4 * width);
  for (std::size_t y = 0; y < height; ++y) {
    const std::uint8_t* in = &filtered[row_bytes * y];
    std::uint8_t* out = &pixels[4 * width * y];
    const FilteredRow row{in + 1, y > 0 ? out - 4 * width : black_row.data(), out, width};
    if (!(step == 3 ? unfilter_row<3>(*in, row) : unfilter_row<4>(*in, row))) {
      return std::nullopt;
    }
  }
  pixels.resize(4 * width * height);
  return pixels;
}

}  // namespace vitrine::exhibits
