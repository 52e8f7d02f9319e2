#pragma once

#include "render/material.hpp"

namespace vitrine::exhibits {

/// The metres after which the flagstones repeat.
inline constexpr glm::vec2 flagstone_repeat{4, 4};

/// Honed limestone, in slabs a metre long that are laid in a running bond.
render::Material flagstone_finish();

}  // namespace vitrine::exhibits
