#pragma once

#include "exhibits/exhibition.hpp"

namespace vitrine::exhibits {

/// As much of the exhibition as can be read, whatever is wrong with it: it may have no scene, and
/// an exhibit may have no blueprint. A piece's missing file is reported with `missing` severity.
Exhibition read_what_can_be(const std::filesystem::path& path, config::Severity missing,
                            config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
