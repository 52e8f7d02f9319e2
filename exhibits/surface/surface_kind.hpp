#pragma once

#include "exhibits/exhibition/kind.hpp"

namespace vitrine::exhibits {

/// Reads the kind `surface`, and the lessons `quadric`, `tangent-plane`, `gradient-levels` and
/// `saddle-extrema`, which are surfaces with other defaults.
std::shared_ptr<const Blueprint> read_surface(const config::Table& table, Basics& basics);

}  // namespace vitrine::exhibits
