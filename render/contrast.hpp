#pragma once

#include <algorithm>
#include <array>

#include <glm/glm.hpp>

#include "render/color.hpp"

// Colours here are linear.
namespace vitrine::render {

/// The least that text has with its ground.
inline constexpr float text_contrast = 4.5F;

inline float luminance(const glm::vec3& color) {
  return glm::dot(color, glm::vec3(0.2126F, 0.7152F, 0.0722F));
}

/// WCAG's ratio, from 1 to 21.
inline float contrast(const glm::vec3& a, const glm::vec3& b) {
  return (std::max(luminance(a), luminance(b)) + 0.05F) /
         (std::min(luminance(a), luminance(b)) + 0.05F);
}

/// `color` if it has that contrast with `ground`, or else as little lighter or darker as it takes.
inline glm::vec3 with_contrast(glm::vec3 color, const glm::vec3& ground, float ratio) {
  if (contrast(color, ground) >= ratio) {
    return color;
  }
  const float level = luminance(ground) + 0.05F;
  if (contrast(glm::vec3(0), ground) > contrast(glm::vec3(1), ground)) {
    return color * (std::max(level / ratio - 0.05F, 0.0F) / luminance(color));
  }
  // It keeps its saturation for as long as it can, and then turns towards white.
  const float wanted = std::min(level * ratio - 0.05F, 1.0F);
  const float peak = std::max({color.r, color.g, color.b, 1e-4F});
  color *= std::min(wanted / std::max(luminance(color), 1e-4F), std::max(0.8F / peak, 1.0F));
  const float reached = luminance(color);
  return reached < wanted ? glm::mix(color, glm::vec3(1), (wanted - reached) / (1 - reached))
                          : color;
}

/// What is shown for `accent_rgb` and for `accent_on_light_rgb`. Each can be read as text on its
/// panels, and dark text can be read on the first.
inline std::array<glm::vec4, 2> accent_forms(std::uint32_t accent) {
  constexpr glm::vec3 lightest_dark_panel{0.018F};
  constexpr glm::vec3 darkest_pale_panel{0.8F};
  return {glm::vec4(with_contrast(srgb(accent), lightest_dark_panel, text_contrast), 1),
          glm::vec4(with_contrast(srgb(accent), darkest_pale_panel, text_contrast), 1)};
}

}  // namespace vitrine::render
