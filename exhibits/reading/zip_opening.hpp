#pragma once

#include <filesystem>

#include "exhibits/reading/exhibit_keys.hpp"

namespace vitrine::exhibits {

/// The folder, exhibition file or piece that a zip, or a pack that was unzipped, stands for. Any
/// other path is itself. It is empty after an error.
std::filesystem::path path_to_open(const std::filesystem::path& path,
                                   config::Diagnostics& diagnostics);

/// The piece in a zip that an exhibit names. Any other file is itself.
NamedFile piece_to_show(const NamedFile& file, config::Severity missing,
                        config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
