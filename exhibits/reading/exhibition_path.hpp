#pragma once

#include "exhibits/reading/reading_context.hpp"

namespace vitrine::exhibits {

/// As much of the exhibition as can be read, whatever is wrong with it: it may have no scene, and
/// an exhibit may have no blueprint. It fills in the context's languages and prompts.
Exhibition read_what_can_be(const std::filesystem::path& path, ReadingContext context,
                            config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
