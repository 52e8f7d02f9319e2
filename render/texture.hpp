#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "render/shared_bytes.hpp"

namespace vitrine::render {

enum class PixelFormat {
  srgb8,    // RGBA colour, alpha not premultiplied
  linear8,  // RGBA data: normals, roughness, occlusion
  single8,  // one channel of data: distance fields, shadows
};

constexpr int channels_of(PixelFormat format) {
  return format == PixelFormat::single8 ? 1 : 4;
}

/// All but `plain` are block compressions of RGBA, which store rows of squares of 4 by 4 pixels.
enum class Coding {
  plain,
  bc1,  // without alpha
  bc3,
  bc5,  // red and green alone: a normal map, whose blue the shader works out
};

/// Tightly packed rows, the top one first.
struct Image {
  int width = 0;
  int height = 0;
  PixelFormat format = PixelFormat::srgb8;
  std::vector<std::uint8_t> pixels;
  /// In place of `pixels`, in an image that only a renderer reads.
  SharedBytes packed;
  Coding coding = Coding::plain;  // of `packed`

  /// Whichever of the two it has.
  std::span<const std::uint8_t> bytes() const { return packed.empty() ? pixels : packed.view(); }
};

/// The longest side that every Vulkan GPU accepts. The renderer leaves out the levels that its own
/// GPU cannot hold.
inline constexpr int portable_texture_side = 4096;

/// Where a model has a picture that is longer than `portable_texture_side`.
struct OriginalPicture {
  std::string file;  // as the model names it; empty for one within a glTF
  int number = 0;    // of that one
  int side = 0;      // the longer; 0 where there is no such picture
};

/// An image and its mipmaps, each half the one before, rounded down. The chain may stop early.
struct Texture {
  std::vector<Image> levels;
  /// Above 0, it is a film's, and the one kind of texture that changes: between frames, its owner
  /// replaces the pixels of its single level and counts this up. It can only be a base colour map.
  /// The renderer keeps one image for it, and makes the mipmaps.
  std::uint64_t revision = 0;
  OriginalPicture original;
};

std::size_t bytes_of(const Texture& texture);

/// The next mipmap, averaged in linear light and weighted by alpha.
Image halved(const Image& image);

/// The image and its mipmaps, at most `max_levels` in all. It takes time: call it on a worker for
/// anything large.
std::vector<Image> mipmaps_of(Image image, int max_levels = 32);

/// Makes those, and freezes the texture.
std::shared_ptr<const Texture> share(Image image, int max_levels = 32);

}  // namespace vitrine::render
