#pragma once

#include "config/diagnostics.hpp"
#include "exhibits/scene/space.hpp"
#include "exhibits/text/card.hpp"

// How far away to stand from a thing, and how large its words must then be.
namespace vitrine::exhibits {

/// Half the width and height of what is seen a metre from the eye.
glm::vec2 half_view();

/// Half the width of a piece, a metre from its viewpoint. A headset then has room for the reader.
inline constexpr float widest_piece = 0.38F;

/// The size of text that is comfortably legible at this depth in the view.
float legible_size(float depth);

Theme theme_of(Surround surround);
/// The theme whose ink stands out from a wall in this linear colour.
Theme theme_on(const glm::vec3& paint, Surround surround);

glm::mat4 moved_to(const glm::vec3& position);

}  // namespace vitrine::exhibits
