#pragma once

#include <string>
#include <vector>

#include <glm/glm.hpp>

#include "exhibits/picture_decoder/picture_input.hpp"

// The formats that hold pixels. Each goes to the loader that it names, and libvips is never left to
// choose one: it might choose ImageMagick.
namespace vitrine::exhibits::decoder {

/// The pixels are decoded as they are asked for, which must be from the top down.
struct Raster {
  std::shared_ptr<const void> memory;  // that `image` lies in, if it is not libvips's
  vips::VImage image;                  // upright
  std::vector<std::string> warnings;
};

/// Upright, and from the header alone.
glm::ivec2 raster_size(const PictureInput& input);
/// At the smallest size that the file gives cheaply, and that is no smaller than `wanted`.
Raster open_raster(const PictureInput& input, glm::ivec2 wanted);

glm::ivec2 heif_size(const PictureInput& input);
Raster open_heif(const PictureInput& input);

/// Eight bits each of sRGB's red, green and blue, and alpha.
vips::VImage as_srgb(vips::VImage image, bool uses_profile, std::vector<std::string>& warnings);

}  // namespace vitrine::exhibits::decoder
