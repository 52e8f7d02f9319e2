#pragma once

#include <span>

#include <glm/glm.hpp>

namespace vitrine::exhibits {

struct FigureFit {
  float scale = 1;
  glm::vec2 middle{0};  // of the outline as it is then seen
};

/// The scale about its origin at which `outline` just fills `room`. `to_sight` takes its points to
/// axes in which the eye is at `distance` along +Z. What is seen is measured a unit from the eye.
FigureFit fit_figure(std::span<const glm::vec3> outline, const glm::mat3& to_sight, float distance,
                     const glm::vec2& room);

}  // namespace vitrine::exhibits
