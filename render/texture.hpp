#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace vitrine::render {

enum class PixelFormat {
  srgb8,    // RGBA colour, alpha not premultiplied
  linear8,  // RGBA data: normals, roughness, occlusion
  single8,  // one channel of data: distance fields, shadows
};

constexpr int channels_of(PixelFormat format) {
  return format == PixelFormat::single8 ? 1 : 4;
}

/// Tightly packed rows, the top one first.
struct Image {
  int width = 0;
  int height = 0;
  PixelFormat format = PixelFormat::srgb8;
  std::vector<std::uint8_t> pixels;
};

/// The longest side that every Vulkan GPU accepts. The renderer leaves out the levels that its own
/// GPU cannot hold.
inline constexpr int portable_texture_side = 4096;

/// An image and its mipmaps, each half the one before, rounded down. The chain may stop early.
struct Texture {
  std::vector<Image> levels;
  /// Above 0, it is a film's, and the one kind of texture that changes: between frames, its owner
  /// replaces the pixels of its single level and counts this up. It can only be a base colour map.
  /// The renderer keeps one image for it, and makes the mipmaps.
  std::uint64_t revision = 0;
};

std::size_t bytes_of(const Texture& texture);

/// The next mipmap, averaged in linear light and weighted by alpha.
Image halved(const Image& image);

/// Makes the mipmaps, at most `max_levels` in all, and freezes the texture. It takes time: call it
/// on a worker for anything large.
std::shared_ptr<const Texture> share(Image image, int max_levels = 32);

}  // namespace vitrine::render
