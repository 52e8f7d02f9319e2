#pragma once

#include "exhibits/exhibition/exhibition.hpp"
#include "exhibits/exhibition/sources.hpp"

namespace vitrine::exhibits {

/// Reads a path that `read_exhibition` takes, only to learn what it is made from. It loads no
/// piece, and gets as far as it can in a broken exhibition, whose mending must be noticed too.
Sources survey_sources(const std::filesystem::path& path, const Reading& reading);
Sources survey_sources(const std::filesystem::path& path);

}  // namespace vitrine::exhibits
