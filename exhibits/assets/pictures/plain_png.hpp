#pragma once

#include <optional>

#include <glm/glm.hpp>

#include "exhibits/assets/file_bytes.hpp"

namespace vitrine::exhibits {

/// The RGBA pixels of a PNG that has 8-bit RGB or RGBA rows in order, as nearly every texture has.
/// It inflates them all at once, which takes a fraction of spng's time. `channels` is 3 or 4.
/// Nothing if anything is amiss, so that spng can say what.
std::optional<Bytes> plain_png_pixels(ByteView png, glm::ivec2 size, int channels);

}  // namespace vitrine::exhibits
