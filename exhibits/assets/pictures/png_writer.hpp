#pragma once

#include <filesystem>
#include <string>

#include "exhibits/assets/asset_error.hpp"
#include "render/texture.hpp"

namespace vitrine::exhibits {

enum class PngAlpha { drop, keep };

/// An 8-bit PNG: grey from one channel, else RGB or RGBA. Throws std::runtime_error.
std::string png_bytes(const render::Image& image, PngAlpha alpha);

/// Throws AssetError.
void write_png(const std::filesystem::path& file, const render::Image& image,
               PngAlpha alpha = PngAlpha::drop);

}  // namespace vitrine::exhibits
