#pragma once

#include <optional>

#include "config/table.hpp"
#include "exhibits/surface/surface_spec.hpp"

namespace vitrine::exhibits {

/// Reads a surface's keys, over the defaults of the lesson that `kind` names, if it names one.
/// Nothing after an error that leaves no surface to show.
std::optional<SurfaceSpec> read_surface_spec(const config::Table& own, std::string_view kind,
                                             Caption caption, const Prompts& prompts = {});

}  // namespace vitrine::exhibits
