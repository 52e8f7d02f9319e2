#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include <glm/glm.hpp>

#include "exhibits/assets/asset_error.hpp"
#include "render/texture.hpp"

// Pictures of every format, and the pages of a PDF, told apart by content. Every function is
// thread-safe and throws AssetError.
namespace vitrine::exhibits {

struct LoadedPicture {
  render::Image image;                // RGBA, upright, in sRGB; render::share() makes it a texture
  glm::ivec2 full_size{0};            // upright, before any scaling down: see `finest_size`
  bool has_alpha = false;             // some pixel is not opaque
  std::vector<std::string> warnings;  // each reads "FILE: what"
  bool is_drawing = false;
};

struct PictureFacts {
  glm::ivec2 size{0};  // upright: in pixels, or for a PDF in points
  int pages = 1;
  bool is_drawing = false;  // an SVG or a PDF, which is drawn afresh at any size
  double aspect = 1;        // width over height, before any rounding
};

/// A picture's own size, or the largest at which a drawing is drawn.
glm::ivec2 finest_size(const PictureFacts& facts);

/// The picture, scaled down if need be so that neither side exceeds `max_side`.
LoadedPicture load_picture(const std::filesystem::path& file,
                           int max_side = render::portable_texture_side);
/// The same for any page of a PDF, counted from 0.
LoadedPicture load_page(const std::filesystem::path& file, int page, int max_side);

/// From the header alone.
PictureFacts picture_facts(const std::filesystem::path& file, int page = 0);
/// The size in those.
glm::ivec2 probe_picture(const std::filesystem::path& file);

/// A model's texture, as stored: glTF has profiles and EXIF ignored. `name` is for messages.
LoadedPicture decode_texture(std::span<const std::uint8_t> bytes, const std::filesystem::path& name,
                             render::PixelFormat format, int max_side);

}  // namespace vitrine::exhibits
