#pragma once

#include <algorithm>

#include "render/texture.hpp"

namespace vitrine::exhibits {

/// How much of a piece is in memory.
struct alignas(8) Grade {
  static constexpr int coarsest = 32;
  static constexpr int finest = render::portable_texture_side;

  /// A power of two: the piece looks whole until it is this many pixels across.
  int resolution = finest;
  bool whole_meshes = false;  // as they are in the file and with no levels of detail

  bool operator==(const Grade&) const = default;
};

/// The texture without the levels that it can spare and still be `side` texels long.
inline std::shared_ptr<const render::Texture> at_least(
    const std::shared_ptr<const render::Texture>& texture, double side) {
  auto first = texture->levels.begin();
  while (first + 1 != texture->levels.end() && std::max(first[1].width, first[1].height) >= side) {
    ++first;
  }
  return first == texture->levels.begin() ? texture
                                          : std::make_shared<const render::Texture>(
                                                render::Texture{{first, texture->levels.end()}});
}

}  // namespace vitrine::exhibits
