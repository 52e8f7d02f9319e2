#pragma once

#include <glm/glm.hpp>

#include "render/material.hpp"

namespace vitrine::exhibits {

/// The metres across and along the boards after which the timber repeats.
inline constexpr glm::vec2 timber_repeat{3.6F, 7.2F};

/// Oiled oak boards that run along v.
render::Material timber_finish();

}  // namespace vitrine::exhibits
