#include "exhibits/cache/picture_tiles.hpp"

#include <fmt/core.h>

#include "exhibits/assets/file_bytes.hpp"

namespace vitrine::exhibits {

PictureTiles::PictureTiles(std::shared_ptr<DiskCache> cache, Source source, int page,
                           const GradedPicture& picture)
    : source_(std::move(source)),
      page_(page),
      shape_{picture.full_size},
      is_drawing_(picture.is_drawing),
      usual_cache_(std::move(cache)) {}

Digest PictureTiles::key_of(const TileId& tile) const {
  constexpr int pyramid_version = 1;
  return digest_of_bytes(fmt::format("tile {} {} {} {} {} {} {}", pyramid_version,
                                     source_.content[0], source_.content[1], page_, tile.level,
                                     tile.column, tile.row));
}

std::optional<render::Image> PictureTiles::read(const TileId& tile) const {
  const std::optional<std::string> jpeg = cache_.present().read(key_of(tile));
  if (!jpeg) {
    return std::nullopt;
  }
  return decode_texture({reinterpret_cast<const std::uint8_t*>(jpeg->data()), jpeg->size()},
                        source_.file, render::PixelFormat::srgb8, render::portable_texture_side)
      .image;
}

void PictureTiles::make(const TileId& tile) {
  naming_failures(source_.file, [&] {
    if (cache_.present().read(key_of(tile))) {
      return;
    }
    constexpr std::uintmax_t drawn_bytes = std::uintmax_t{16} << 20U;
    cache_.find_room(source_.content, is_drawing_
                                          ? drawn_bytes
                                          : std::uintmax_t{1} * shape_.pixels.x * shape_.pixels.y);
    DiskCache& cache = cache_.present();
    const TileSink keep = [&](const TileId& made, std::string jpeg) {
      if (cancelled_ || !are_current(source_.states)) {
        throw BadContent("it was changed while it was being read");
      }
      cache.write(key_of(made), std::move(jpeg));
      progress_ += made.column + 1 == shape_.tiles_at(made.level).x ? 1 : 0;
    };
    if (is_drawing_) {
      draw_tiles_near(source_.file, page_, shape_, tile, keep);
    } else {
      cut_pyramid(source_.file, page_, shape_, keep);
    }
    if (!cache.read(key_of(tile))) {
      throw BadContent("there is no room on the disk for its tiles");
    }
  });
}

}  // namespace vitrine::exhibits
