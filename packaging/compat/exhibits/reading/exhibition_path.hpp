#pragma once

#include "exhibits/kinds/registry.hpp"
#include "exhibits/reading/exhibition_path.hpp"

namespace vitrine::exhibits {

// With the built-in kinds.
Exhibition read_what_can_be(const std::filesystem::path& path, ReadingContext context,
                            config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
