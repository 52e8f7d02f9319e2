#pragma once

#include <string>

#include "render/texture.hpp"

namespace vitrine::exhibits {

/// The bytes of a JPEG file of an opaque RGBA image, fine enough for thin coloured lines. Throws
/// std::runtime_error.
std::string encode_jpeg(const render::Image& image);

}  // namespace vitrine::exhibits
