#pragma once

#include <algorithm>
#include <array>

#include "render/texture.hpp"

namespace vitrine::exhibits {

/// How a piece holds its pixels, and the streams of its meshes that only a renderer reads.
enum class Packing : std::uint8_t {
  none,      // as vectors, for whoever reads them
  lossless,  // packed, and so mapped from the cache where there is one
  blocks,    // the same, with textures block-compressed
};

/// How much of a piece is in memory.
struct alignas(8) Grade {
  static constexpr int coarsest = 32;
  static constexpr int finest = render::portable_texture_side;
  /// The grades past `finest` are for packed models. They differ from it only in the textures
  /// whose originals are larger, which are as long as the grade's resolution.
  static constexpr int sharpest = 4 * finest;

  /// A power of two: the piece looks whole until it is this many pixels across.
  int resolution = finest;
  bool whole_meshes = false;  // as they are in the file and with no levels of detail
  Packing packing = Packing::none;

  bool operator==(const Grade&) const = default;
};

/// What other grades of a packed piece would gain or cost, as seen from one of them.
struct TextureCosts {
  std::size_t saved_bytes = 0;  // by Packing::blocks, whether or not this grade has it
  int longest_side = 0;         // of its originals, if any is past Grade::finest
  /// How long those must be, for each pixel that the piece is across.
  float texels_per_pixel = 0;
  std::array<std::size_t, 2> sharp_bytes{};  // the whole piece at the two last grades, in blocks
};

/// The texture without the levels that it can spare and still be `side` texels long.
inline std::shared_ptr<const render::Texture> at_least(
    const std::shared_ptr<const render::Texture>& texture, double side) {
  auto first = texture->levels.begin();
  while (first + 1 != texture->levels.end() && std::max(first[1].width, first[1].height) >= side) {
    ++first;
  }
  if (first == texture->levels.begin()) {
    return texture;
  }
  return std::make_shared<const render::Texture>(
      render::Texture{.levels = {first, texture->levels.end()}, .original = texture->original});
}

}  // namespace vitrine::exhibits
