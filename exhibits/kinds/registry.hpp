#pragma once

#include <span>

#include "exhibits/exhibition/exhibition.hpp"

namespace vitrine::exhibits {

/// Where `kind` is left out, `file` tells "model" or "picture", `formula` tells "surface", and a
/// lone `text` tells "text".
std::span<const Kind> all_kinds();

/// Reads an exhibition file, a folder, or one model or picture, and reports every problem. Nothing
/// if one of them is an error. A piece whose file is missing gets a warning, and a placeholder.
std::optional<Exhibition> read_exhibition(const std::filesystem::path& path,
                                          config::Diagnostics& diagnostics,
                                          const Reading& reading = {});

}  // namespace vitrine::exhibits
