#pragma once

#include <filesystem>
#include <optional>

#include "exhibits/handout/handout.hpp"

namespace vitrine::exhibits {

/// With its pixels in its address. Nothing if there is no file, or it cannot be read.
std::optional<HandoutLogo> handout_logo(const std::filesystem::path& file);

}  // namespace vitrine::exhibits
