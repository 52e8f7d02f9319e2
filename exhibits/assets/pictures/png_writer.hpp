#pragma once

#include <filesystem>

#include "exhibits/assets/asset_error.hpp"
#include "render/texture.hpp"

namespace vitrine::exhibits {

enum class PngAlpha { drop, keep };

/// Writes an 8-bit PNG: grey from one channel, else RGB or RGBA. Throws AssetError.
void write_png(const std::filesystem::path& file, const render::Image& image,
               PngAlpha alpha = PngAlpha::drop);

}  // namespace vitrine::exhibits
