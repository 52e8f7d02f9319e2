#pragma once

#include <filesystem>

#include "exhibits/assets/pictures/shrinking.hpp"

// For pictures that may be too large to hold. They are defined in picture_file.cpp, and throw
// AssetError, also for whatever a sink throws.
namespace vitrine::exhibits {

/// `size` is what `size_within` gives for the picture's finest size.
void read_picture_rows(const std::filesystem::path& file, int page, glm::ivec2 size,
                       const RowSink& sink);

/// The pixels from `corner` on, of an SVG or a PDF's page that is stretched to `size`.
render::Image draw_picture_region(const std::filesystem::path& file, int page, glm::ivec2 size,
                                  glm::ivec2 corner, glm::ivec2 extent);

}  // namespace vitrine::exhibits
