#pragma once

#include <string>

#include "exhibits/publish/site_folder.hpp"
#include "render/texture.hpp"

namespace vitrine::exhibits {

enum class Fidelity {
  photograph,
  normals,  // which are shaded by, and so show a small error
  exact,    // as light must be, whose texels are magnified to a hand's width
};

/// The bytes of a WebP file. A single channel becomes the alpha of white. Throws
/// std::runtime_error.
std::string encode_webp(const render::Image& image, Fidelity fidelity);

/// Gives the name of its WebP file, which is not encoded again if it is there.
std::string add_picture(SiteFolder& folder, const render::Image& image, Fidelity fidelity);

}  // namespace vitrine::exhibits
