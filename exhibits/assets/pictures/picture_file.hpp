#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include <glm/glm.hpp>

#include "exhibits/assets/asset_error.hpp"
#include "render/texture.hpp"

// JPEG, PNG, WebP, TIFF, BMP and TGA, told apart by content. Every function is thread-safe and
// throws AssetError.
namespace vitrine::exhibits {

struct LoadedPicture {
  render::Image image;                // RGBA, upright, in sRGB; render::share() makes it a texture
  glm::ivec2 full_size{0};            // upright, before any scaling down
  bool has_alpha = false;             // some pixel is not opaque
  std::vector<std::string> warnings;  // each reads "FILE: what"
};

/// The picture, scaled down if need be so that neither side exceeds `max_side`.
LoadedPicture load_picture(const std::filesystem::path& file,
                           int max_side = render::portable_texture_side);

/// The upright size in pixels, from the header alone.
glm::ivec2 probe_picture(const std::filesystem::path& file);

/// A model's texture, as stored: glTF has profiles and EXIF ignored. `name` is for messages.
LoadedPicture decode_texture(std::span<const std::uint8_t> bytes, const std::filesystem::path& name,
                             render::PixelFormat format, int max_side);

}  // namespace vitrine::exhibits
