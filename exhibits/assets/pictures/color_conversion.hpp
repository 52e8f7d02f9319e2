#pragma once

#include "exhibits/assets/pictures/codecs.hpp"

namespace vitrine::exhibits {

/// Converts stored pixels, RGBA or CMYK, to sRGB as the header says. Returns false if its profile
/// is unusable, having then treated the picture as one without a profile.
bool convert_to_srgb(render::Image& image, const PictureHeader& header);

}  // namespace vitrine::exhibits
