#pragma once

#include <filesystem>

#include "render/texture.hpp"

namespace vitrine::exhibits {

/// Reads one of a model's pictures again, and none of its geometry. Throws AssetError or
/// BadContent.
render::Image load_original_texture(const std::filesystem::path& model,
                                    const render::OriginalPicture& original,
                                    render::PixelFormat format, int max_side);

}  // namespace vitrine::exhibits
