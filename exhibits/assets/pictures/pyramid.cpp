#include "exhibits/assets/pictures/pyramid.hpp"

#include <algorithm>
#include <deque>

#include "exhibits/assets/pictures/codecs.hpp"
#include "exhibits/assets/pictures/jpeg_writer.hpp"
#include "exhibits/assets/pictures/picture_rows.hpp"

namespace vitrine::exhibits {
namespace {

/// `pixels_from(x, y)` leads to that pixel of the level, and the rest of its row.
template <typename PixelsFrom>
std::string tile_jpeg(const PixelRect& area, const PixelsFrom& pixels_from, int quality) {
  const glm::ivec2 size = area.end - area.start;
  render::Image image{size.x, size.y};
  image.pixels.reserve(std::size_t{4} * size.x * size.y);
  for (int y = area.start.y; y < area.end.y; ++y) {
    const std::uint8_t* row = pixels_from(area.start.x, y);
    image.pixels.insert(image.pixels.end(), row, row + std::size_t{4} * size.x);
  }
  return encode_jpeg(image, {quality, false});
}

class PyramidCutter {
 public:
  PyramidCutter(const PyramidShape& shape, const TileSink& sink, int quality)
      : shape_(shape), sink_(sink), quality_(quality), levels_(shape.level_count()) {}

  void add(Bytes row) {
    for (int number = 0; number < std::ssize(levels_); ++number) {
      Level& level = levels_[number];
      level.rows.push_back(std::move(row));
      const int count = level.first + static_cast<int>(level.rows.size());
      const bool is_odd = count % 2 == 1;
      const bool completes_pair = !is_odd || count == shape_.size_at(number).y;
      row = completes_pair ? halved_pair(level.rows.end()[is_odd ? -1 : -2], level.rows.back())
                           : Bytes();
      while (level.tile_row < shape_.tiles_at(number).y &&
             count == shape_.stored_pixels({number, 0, level.tile_row}).end.y) {
        cut_row(number);
      }
      if (!completes_pair) {
        return;
      }
    }
  }

 private:
  struct Level {
    std::deque<Bytes> rows;
    int first = 0;  // the number of the first of those
    int tile_row = 0;
  };

  /// An odd row's last pixel counts twice.
  static Bytes halved_pair(const Bytes& upper, const Bytes& lower) {
    const std::size_t padding = upper.size() % 8;
    render::Image pair{static_cast<int>((upper.size() + padding) / 4), 2};
    pair.pixels.reserve(2 * (upper.size() + padding));
    for (const ByteView row : {ByteView(upper), ByteView(lower)}) {
      const ByteView last = row.last(padding);
      pair.pixels.insert(pair.pixels.end(), row.begin(), row.end());
      pair.pixels.insert(pair.pixels.end(), last.begin(), last.end());
    }
    return render::halved(pair).pixels;
  }

  void cut_row(int number) {
    Level& level = levels_[number];
    const auto pixels_from = [&level](int x, int y) {
      return &level.rows[y - level.first][std::size_t{4} * x];
    };
    for (int column = 0; column < shape_.tiles_at(number).x; ++column) {
      const TileId tile{number, column, level.tile_row};
      sink_(tile, tile_jpeg(shape_.stored_pixels(tile), pixels_from, quality_));
    }
    const int still_needed = shape_.stored_pixels({number, 0, ++level.tile_row}).start.y;
    for (; level.first < still_needed && !level.rows.empty(); ++level.first) {
      level.rows.pop_front();
    }
  }

  const PyramidShape& shape_;
  const TileSink& sink_;
  int quality_;
  std::vector<Level> levels_;
};

}  // namespace

int PyramidShape::level_count() const {
  int last = 0;
  while (tiles_at(last) != glm::ivec2(1)) {
    ++last;
  }
  return last + 1;
}

PixelRect PyramidShape::stored_pixels(const TileId& tile) const {
  const glm::ivec2 corner = glm::ivec2(tile.column, tile.row) * tile_side;
  return {glm::max(corner - overlap, 0),
          glm::min(corner + tile_side + overlap, size_at(tile.level))};
}

PyramidShape pyramid_shape(const PictureFacts& facts, int max_side) {
  return {size_within(finest_size(facts), max_side)};
}

void cut_pyramid(const std::filesystem::path& file, int page, const PyramidShape& shape,
                 const TileSink& sink, int quality) {
  PyramidCutter cutter(shape, sink, quality);
  read_picture_rows(file, page, shape.pixels, [&cutter](ByteView given) {
    Bytes row(given.begin(), given.end());
    lay_on_white(row);
    cutter.add(std::move(row));
  });
}

void draw_tiles_near(const std::filesystem::path& file, int page, const PyramidShape& shape,
                     const TileId& tile, const TileSink& sink) {
  constexpr int block = 4;
  const glm::ivec2 first = glm::ivec2(tile.column, tile.row) / block * block;
  const glm::ivec2 last = glm::min(first + block, shape.tiles_at(tile.level)) - 1;
  const glm::ivec2 corner = shape.stored_pixels({tile.level, first.x, first.y}).start;
  const glm::ivec2 extent = shape.stored_pixels({tile.level, last.x, last.y}).end - corner;
  render::Image drawn = draw_picture_region(file, page, shape.size_at(tile.level), corner, extent);
  lay_on_white(drawn.pixels);
  const auto pixels_from = [&](int x, int y) {
    return &drawn.pixels[std::size_t{4} * ((y - corner.y) * extent.x + x - corner.x)];
  };
  naming_failures(file, [&] {
    for (int row = first.y; row <= last.y; ++row) {
      for (int column = first.x; column <= last.x; ++column) {
        const TileId each{tile.level, column, row};
        sink(each, tile_jpeg(shape.stored_pixels(each), pixels_from, faithful_tile_quality));
      }
    }
  });
}

void lay_on_white(std::span<std::uint8_t> pixels) {
  for (std::size_t at = 0; at < pixels.size(); at += 4) {
    if (const int alpha = std::exchange(pixels[at + 3], 255); alpha != 255) {
      for (std::uint8_t& level : pixels.subspan(at, 3)) {
        level = static_cast<std::uint8_t>((level * alpha + 255 * (255 - alpha)) / 255);
      }
    }
  }
}

}  // namespace vitrine::exhibits
