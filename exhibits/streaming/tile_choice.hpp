#pragma once

#include <span>
#include <vector>

#include "exhibits/assets/pictures/pyramid.hpp"
#include "render/view.hpp"

namespace vitrine::exhibits {

/// In fractions of a picture, from its top left.
struct UvRect {
  glm::dvec2 start{0};
  glm::dvec2 end{1};

  bool operator==(const UvRect&) const = default;
  bool is_empty() const { return start.x >= end.x || start.y >= end.y; }
  UvRect within(const UvRect& other) const {
    return {glm::max(start, other.start), glm::min(end, other.end)};
  }
};

/// A picture, or the part of it that is shown, and who looks at it.
struct PictureSight {
  glm::dmat4 world_from_uv{1};  // its Z leads into the wall
  UvRect shown;
  std::span<const render::View> views;  // one or two
  int height = 1;                       // of each view, in pixels
};

struct TileChoice {
  std::vector<TileId> places;  // they cover what is shown, once
  std::vector<TileId> wanted;  // the places in view and the tiles above them, the coarsest first
};

/// What a tile stands for, without its overlap. It may overhang the picture.
UvRect area_of(const PyramidShape& shape, const TileId& tile);

/// As fine as the views can show, or as `most_wanted` tiles allow. No tile is wanted where an image
/// of the whole picture that is `whole_width` pixels wide will do.
void choose_tiles(const PyramidShape& shape, int whole_width, const PictureSight& sight,
                  std::size_t most_wanted, TileChoice& choice);

}  // namespace vitrine::exhibits
