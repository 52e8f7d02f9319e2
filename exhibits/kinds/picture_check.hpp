#pragma once

#include <cstddef>
#include <functional>

#include "exhibits/assets/pictures/picture_file.hpp"
#include "exhibits/kinds/piece_file.hpp"

namespace vitrine::exhibits {

/// For `Blueprint::check`: reports what is wrong with the picture or page that `load` gives at a
/// usual size, and returns the bytes of its texture.
std::size_t check_picture(const Basics& basics, config::Diagnostics& diagnostics,
                          const std::function<LoadedPicture(int longest_side)>& load);

}  // namespace vitrine::exhibits
