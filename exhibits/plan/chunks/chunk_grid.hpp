#pragma once

#include "exhibits/plan/floor_plan.hpp"
#include "exhibits/plan/grid.hpp"

namespace vitrine::exhibits {

/// How a plan's tiles are shared among square chunks.
class ChunkGrid {
 public:
  explicit ChunkGrid(const FloorPlan& plan)
      : side_(side_for(plan)),
        tile_(plan.tile),
        all_{{0, 0}, (plan.map.size() + side_ - 1) / side_} {}

  const CellRange& all() const { return all_; }
  CellRange tiles_of(const glm::ivec2& chunk) const { return {chunk * side_, (chunk + 1) * side_}; }

  /// A chunk on the border also has what stands just beyond the map.
  FloorRectangle ground_of(const glm::ivec2& chunk) const {
    const glm::vec2 first(glm::equal(chunk, all_.min));
    const glm::vec2 last(glm::equal(chunk + 1, all_.max));
    const CellRange tiles = tiles_of(chunk);
    return {(glm::vec2(tiles.min) - 0.5F - first) * tile_,
            (glm::vec2(tiles.max) - 0.5F + last) * tile_};
  }

  /// The nearest, for a point that is beyond them all.
  glm::ivec2 chunk_under(const glm::vec2& point) const {
    return glm::clamp(glm::floor((point / tile_ + 0.5F) / static_cast<float>(side_)), glm::vec2(0),
                      glm::vec2(all_.max - 1));
  }
  CellRange chunks_under(const FloorRectangle& ground) const {
    return {chunk_under(ground.min), chunk_under(ground.max) + 1};
  }

 private:
  // Each chunk is lit by all that is within 6 m of it, so narrower ones only repeat that work.
  static int side_for(const FloorPlan& plan) {
    constexpr float narrowest = 2;
    return glm::max(plan.chunk, static_cast<int>(glm::ceil(narrowest / plan.tile - 1e-3F)));
  }

  int side_;
  float tile_;
  CellRange all_;
};

}  // namespace vitrine::exhibits
