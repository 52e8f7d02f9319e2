#pragma once

#include "exhibits/text/card.hpp"

// Linear colours, changed only as far as it takes to see them on the ground of a theme.
namespace vitrine::exhibits {

glm::vec4 line_color(const glm::vec4& color, Theme theme);
/// With a contrast of 4.5:1.
glm::vec4 text_color(const glm::vec4& color, Theme theme);
RichText legible(RichText text, Theme theme);

}  // namespace vitrine::exhibits
