#include "exhibits/cache/picture_tiles.hpp"

#include <limits>
#include <random>

#include <fmt/core.h>

#include "exhibits/assets/file_bytes.hpp"

namespace vitrine::exhibits {

PictureTiles::PictureTiles(std::shared_ptr<DiskCache> cache, Source source, int page,
                           const GradedPicture& picture)
    : source_(std::move(source)),
      page_(page),
      shape_{picture.full_size},
      is_drawing_(picture.is_drawing),
      cache_(std::move(cache)) {}

PictureTiles::~PictureTiles() {
  if (std::error_code ignored; !temporary_folder_.empty()) {
    remove_all(temporary_folder_, ignored);
  }
}

Digest PictureTiles::key_of(const TileId& tile) const {
  constexpr int pyramid_version = 1;
  return digest_of_bytes(fmt::format("tile {} {} {} {} {} {} {}", pyramid_version,
                                     source_.content[0], source_.content[1], page_, tile.level,
                                     tile.column, tile.row));
}

std::shared_ptr<DiskCache> PictureTiles::present_cache() const {
  const std::scoped_lock lock(mutex_);
  return cache_;
}

std::optional<render::Image> PictureTiles::read(const TileId& tile) const {
  const std::optional<std::string> jpeg = present_cache()->read(key_of(tile));
  if (!jpeg) {
    return std::nullopt;
  }
  return decode_texture({reinterpret_cast<const std::uint8_t*>(jpeg->data()), jpeg->size()},
                        source_.file, render::PixelFormat::srgb8, render::portable_texture_side)
      .image;
}

void PictureTiles::find_room() {
  constexpr std::uintmax_t drawn_bytes = std::uintmax_t{16} << 20U;
  const std::uintmax_t likely_bytes =
      is_drawing_ ? drawn_bytes : std::uintmax_t{1} * shape_.pixels.x * shape_.pixels.y;
  const std::shared_ptr<DiskCache> usual = present_cache();
  if (!temporary_folder_.empty()) {
    return;
  }
  if (source_.content != Digest{} && usual->has_room_for(likely_bytes)) {
    const Digest trial = key_of({.level = -1});
    usual->write(trial, "");
    if (usual->read(trial)) {
      return;
    }
  }
  const std::filesystem::path folder =
      std::filesystem::temp_directory_path() /
      fmt::format("vitrine-tiles-{:08x}{:08x}", std::random_device()(), std::random_device()());
  if (create_directory(folder)) {
    temporary_folder_ = folder;
    permissions(folder, std::filesystem::perms::owner_all);
    const std::scoped_lock lock(mutex_);
    cache_ = std::make_shared<DiskCache>(folder, std::numeric_limits<std::uint64_t>::max() / 2);
  }
}

void PictureTiles::make(const TileId& tile) {
  naming_failures(source_.file, [&] {
    if (present_cache()->read(key_of(tile))) {
      return;
    }
    find_room();
    const std::shared_ptr<DiskCache> cache = present_cache();
    const TileSink keep = [&](const TileId& made, std::string jpeg) {
      if (cancelled_ || !are_current(source_.states)) {
        throw BadContent("it was changed while it was being read");
      }
      cache->write(key_of(made), std::move(jpeg));
      progress_ += made.column + 1 == shape_.tiles_at(made.level).x ? 1 : 0;
    };
    if (is_drawing_) {
      draw_tiles_near(source_.file, page_, shape_, tile, keep);
    } else {
      cut_pyramid(source_.file, page_, shape_, keep);
    }
    if (!cache->read(key_of(tile))) {
      throw BadContent("there is no room on the disk for its tiles");
    }
  });
}

}  // namespace vitrine::exhibits
