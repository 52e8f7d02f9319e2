#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "exhibits/assets/pictures/pyramid.hpp"
#include "exhibits/cache/overflow_cache.hpp"
#include "exhibits/cache/prepared.hpp"

namespace vitrine::exhibits {

/// The pyramid of one picture or page on the disk: in the cache, or if that cannot keep it, in a
/// temporary folder that goes with this object. Any thread may call it, but only one `make`.
class PictureTiles {
 public:
  PictureTiles(std::shared_ptr<DiskCache> cache, Source source, int page,
               const GradedPicture& picture);

  const PyramidShape& shape() const { return shape_; }

  /// Nothing if it has not been made, or has gone since.
  std::optional<render::Image> read(const TileId& tile) const;
  /// Makes the tile: of a drawing with its neighbours, and else with the whole pyramid, which can
  /// take a minute. Throws AssetError.
  void make(const TileId& tile);
  /// Grows whenever a row of tiles has been made.
  std::size_t progress() const { return progress_; }
  /// Makes `make` fail soon.
  void cancel() { cancelled_ = true; }

 private:
  Digest key_of(const TileId& tile) const;

  Source source_;
  int page_;
  PyramidShape shape_;
  bool is_drawing_;
  std::shared_ptr<DiskCache> usual_cache_;
  OverflowCache cache_{*usual_cache_};
  std::atomic<std::size_t> progress_ = 0;
  std::atomic<bool> cancelled_ = false;
};

}  // namespace vitrine::exhibits
