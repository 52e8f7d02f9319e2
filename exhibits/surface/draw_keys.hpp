#pragma once

#include <optional>

#include "config/table.hpp"
#include "exhibits/surface/surface_spec.hpp"

namespace vitrine::exhibits {

/// Reads an exhibit's `draw`, and its `range` into the spec. Gives the spec's initial state with
/// those objects, or nothing after an error.
std::optional<SurfaceState> read_objects(const config::Table& exhibit, SurfaceSpec& spec);

}  // namespace vitrine::exhibits
