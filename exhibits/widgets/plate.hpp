#pragma once

#include <vector>

#include "exhibits/text/typesetter.hpp"

namespace vitrine::exhibits {

/// An unlit rounded rectangle that faces +Z.
render::Part plate(const glm::vec3& centre, const glm::vec2& size, float corner_radius,
                   const glm::vec4& color);

void append_text(std::vector<render::Part>& parts, const TextBlock& text, const glm::vec3& at);

}  // namespace vitrine::exhibits
