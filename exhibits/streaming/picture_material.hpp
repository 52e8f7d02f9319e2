#pragma once

#include <algorithm>

#include "config/platform/paths.hpp"
#include "exhibits/cache/prepared.hpp"
#include "exhibits/cache/store.hpp"

namespace vitrine::exhibits {

/// That of a picture's whole image. Whoever holds it over a reload spares the GPU a new one.
inline std::shared_ptr<const render::Material> picture_material(Store& store, const Source& source,
                                                                const GradedPicture& picture) {
  constexpr int largest_pixel_art = 64;
  const bool pixel_art = std::max(picture.full_size.x, picture.full_size.y) <= largest_pixel_art;
  return store.obtain(config::utf8(source.file), picture.texture, [&] {
    return render::Material{
        .shading = render::Shading::unlit,
        .base_color_map = {picture.texture, render::Wrap::clamp, render::Wrap::clamp, pixel_art}};
  });
}

}  // namespace vitrine::exhibits
