#pragma once

#include <compare>
#include <functional>
#include <string>

#include "exhibits/assets/pictures/picture_file.hpp"

// A picture as tiles at every halving of its size, laid out as Deep Zoom does it.
namespace vitrine::exhibits {

struct TileId {
  int level = 0;  // 0 is the finest
  int column = 0;
  int row = 0;

  auto operator<=>(const TileId&) const = default;
  TileId parent() const { return {level + 1, column / 2, row / 2}; }
};

/// In the pixels of one level. `end` is just outside it.
struct PixelRect {
  glm::ivec2 start{0};
  glm::ivec2 end{0};
};

/// A pixel of level N covers 2^N of the finest each way, so a level's last ones may overhang.
struct PyramidShape {
  static constexpr int tile_side = 512;
  /// On each inner edge. It is one block of JPEG, so neighbours agree in the pixels that they
  /// share.
  static constexpr int overlap = 8;

  glm::ivec2 pixels{1};

  /// The last is a single tile.
  int level_count() const;
  glm::ivec2 size_at(int level) const { return (pixels + (1 << level) - 1) >> level; }
  glm::ivec2 tiles_at(int level) const { return (size_at(level) + tile_side - 1) / tile_side; }
  /// What the tile's image holds, overlap and all.
  PixelRect stored_pixels(const TileId& tile) const;
};

PyramidShape pyramid_shape(const PictureFacts& facts, int max_side);

/// Takes a JPEG in sRGB, of a picture that is laid on white. It may throw, to stop.
using TileSink = std::function<void(const TileId& tile, std::string jpeg)>;

inline constexpr int faithful_tile_quality = 95;

/// Reads the picture once from the top, and holds only a row of tiles of each level. These two
/// throw AssetError.
void cut_pyramid(const std::filesystem::path& file, int page, const PyramidShape& shape,
                 const TileSink& sink, int quality = faithful_tile_quality);
/// Of a drawing, the tile and some round it, since drawing few takes nearly as long.
void draw_tiles_near(const std::filesystem::path& file, int page, const PyramidShape& shape,
                     const TileId& tile, const TileSink& sink);

/// Makes RGBA pixels opaque, over the white of a mount.
void lay_on_white(std::span<std::uint8_t> pixels);

}  // namespace vitrine::exhibits
