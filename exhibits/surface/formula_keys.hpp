#pragma once

#include <optional>

#include "config/table.hpp"
#include "exhibits/surface/surface_spec.hpp"

namespace vitrine::exhibits {

/// An exhibit's own `formula`, and the keys that go with it. `table` is `own` over the defaults of
/// a lesson. False if there is nothing to show.
bool read_lone_formula(const config::Table& table, const config::Table& own, SurfaceSpec& spec);

/// The initial state with the formula, or nothing after reporting why it cannot be drawn.
std::optional<SurfaceState> try_formula(const config::Table& exhibit, const config::Value& source,
                                        const SurfaceSpec& spec, const maths::Formula& formula);

}  // namespace vitrine::exhibits
