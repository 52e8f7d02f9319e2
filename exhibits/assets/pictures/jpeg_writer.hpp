#pragma once

#include <string>

#include "render/texture.hpp"

namespace vitrine::exhibits {

struct JpegOptions {
  int quality = 88;
  bool progressive = true;  // smaller, but several times as slow to write and to read
};

/// The bytes of a JPEG file of an opaque RGBA image, fine enough for thin coloured lines. Throws
/// std::runtime_error.
std::string encode_jpeg(const render::Image& image, const JpegOptions& options = {});

}  // namespace vitrine::exhibits
