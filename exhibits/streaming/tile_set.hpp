#pragma once

#include <map>
#include <memory>
#include <set>
#include <span>

#include "exhibits/cache/picture_tiles.hpp"
#include "exhibits/scene/site.hpp"

namespace vitrine::exhibits {

/// The tiles of one picture that are in memory. It has workers read them, and make those that the
/// disk lacks. Only the scene's thread calls it, and it must be owned by a shared_ptr.
class TileSet : public std::enable_shared_from_this<TileSet> {
 public:
  /// About 190 MB, and as much on the GPU. It is enough for a 4K screen.
  static constexpr std::size_t most_tiles = 128;

  TileSet(Site& site, std::shared_ptr<PictureTiles> tiles)
      : site_(site), tiles_(std::move(tiles)) {}
  TileSet(const TileSet&) = delete;
  TileSet& operator=(const TileSet&) = delete;
  ~TileSet() { tiles_->cancel(); }

  const PyramidShape& shape() const { return tiles_->shape(); }
  std::size_t count() const { return held_.size(); }

  /// Call it in every frame, with the most urgent first. Others stay for as long as there is room.
  void want(std::span<const TileId> wanted);
  /// Null if it is not here.
  std::shared_ptr<const render::Material> material_of(const TileId& tile) const;
  void let_go();

 private:
  struct Held {
    std::shared_ptr<const render::Material> material;
    std::uint64_t last_wanted = 0;
  };

  void read(const TileId& tile);
  void make(const TileId& tile);
  void keep(const TileId& tile, std::shared_ptr<const render::Material> material);
  void give_up(const std::string& problem);

  Site& site_;
  std::shared_ptr<PictureTiles> tiles_;
  std::map<TileId, Held> held_;
  std::set<TileId> being_read_;
  std::set<TileId> missing_;  // from the disk, when it had made the progress below
  std::size_t progress_ = 0;
  std::uint64_t frame_ = 0;
  bool is_in_use_ = false;
  bool making_ = false;
  bool failed_ = false;
};

}  // namespace vitrine::exhibits
