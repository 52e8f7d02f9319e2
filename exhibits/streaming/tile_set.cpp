#include "exhibits/streaming/tile_set.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace vitrine::exhibits {
namespace {

struct ReadTile {
  std::shared_ptr<const render::Material> material;  // null if the disk lacks it
  std::string problem;
};

ReadTile read_tile(const PictureTiles& tiles, const TileId& tile) {
  constexpr int levels_within_overlap = 4;
  try {
    std::optional<render::Image> image = tiles.read(tile);
    if (!image) {
      return {};
    }
    return {render::share(
        render::Material{.shading = render::Shading::unlit,
                         .decal = true,
                         .base_color_map = {render::share(std::move(*image), levels_within_overlap),
                                            render::Wrap::clamp, render::Wrap::clamp}})};
  } catch (const AssetError& error) {
    return {.problem = error.what()};
  }
}

}  // namespace

void TileSet::want(std::span<const TileId> wanted) {
  constexpr std::size_t most_being_read = 6;  // so that little is read that is no longer wanted
  ++frame_;
  is_in_use_ = true;
  if (const std::size_t now = tiles_->progress(); std::exchange(progress_, now) != now) {
    missing_.clear();
  }
  for (const TileId& tile : wanted) {
    if (const auto held = held_.find(tile); held != held_.end()) {
      held->second.last_wanted = frame_;
    } else if (failed_) {
      continue;
    } else if (missing_.contains(tile)) {
      make(tile);
    } else if (being_read_.size() < most_being_read && being_read_.insert(tile).second) {
      read(tile);
    }
  }
}

std::shared_ptr<const render::Material> TileSet::material_of(const TileId& tile) const {
  const auto held = held_.find(tile);
  return held == held_.end() ? nullptr : held->second.material;
}

void TileSet::let_go() {
  held_.clear();
  is_in_use_ = false;
}

void TileSet::read(const TileId& tile) {
  site_.compute([tiles = tiles_, tile] { return read_tile(*tiles, tile); },
                [weak = weak_from_this(), tile](ReadTile result) {
                  const std::shared_ptr<TileSet> set = weak.lock();
                  if (!set) {
                    return;
                  }
                  set->being_read_.erase(tile);
                  if (result.material) {
                    set->keep(tile, std::move(result.material));
                  } else if (result.problem.empty()) {
                    set->missing_.insert(tile);
                  } else {
                    set->give_up(result.problem);
                  }
                });
}

void TileSet::make(const TileId& tile) {
  if (std::exchange(making_, true)) {
    return;
  }
  site_.workers.submit(
      [tiles = tiles_, tile, weak = weak_from_this()]() -> Workers::Finish {
        std::string problem;
        try {
          tiles->make(tile);
        } catch (const AssetError& error) {
          problem = error.what();
        }
        return [weak, problem] {
          if (const std::shared_ptr<TileSet> set = weak.lock()) {
            set->making_ = false;
            set->missing_.clear();
            if (!problem.empty()) {
              set->give_up(problem);
            }
          }
        };
      },
      glm::vec3(site_.viewpoint.target));
}

void TileSet::keep(const TileId& tile, std::shared_ptr<const render::Material> material) {
  if (!is_in_use_) {
    return;
  }
  // What is no longer wanted is soon read again, so little of it is kept.
  constexpr std::size_t usual_tiles = 48;
  while (held_.size() >= usual_tiles) {
    const auto oldest = std::ranges::min_element(
        held_, {}, [](const auto& entry) { return entry.second.last_wanted; });
    if (oldest->second.last_wanted == frame_ && held_.size() < most_tiles) {
      break;
    }
    held_.erase(oldest);
  }
  held_[tile] = {std::move(material), frame_};
}

void TileSet::give_up(const std::string& problem) {
  if (!std::exchange(failed_, true)) {
    site_.diagnostics.warning(
        {}, fmt::format("\"{}\" stays as it is, since a finer level of it cannot be loaded: {}",
                        site_.id, problem));
  }
}

}  // namespace vitrine::exhibits
