#include "exhibits/surface/drawing/legibility.hpp"

#include <algorithm>

namespace vitrine::exhibits {
namespace {

float luminance_of(const glm::vec3& color) {
  return glm::dot(color, glm::vec3(0.2126F, 0.7152F, 0.0722F));
}

}  // namespace

glm::vec4 line_color(const glm::vec4& color, Theme theme) {
  constexpr float palest = 0.38F;
  if (theme == Theme::dark || luminance_of(color) <= palest) {
    return color;
  }
  // Squaring strengthens a pale colour, which would turn grey if it were only darkened.
  const glm::vec3 strong = color * color;
  const float most = std::max({strong.r, strong.g, strong.b});
  const float saturation = 1 - std::min({strong.r, strong.g, strong.b}) / most;
  const float wanted = glm::mix(0.025F, 0.2F, glm::smoothstep(0.3F, 0.8F, saturation));
  return {strong * (wanted / luminance_of(strong)), color.a};
}

glm::vec4 text_color(const glm::vec4& color, Theme theme) {
  const glm::vec3 seen = line_color(color, theme);
  const float luminance = luminance_of(seen);
  if (theme == Theme::light) {
    constexpr float lightest = 0.15F;
    return {luminance > lightest ? seen * (lightest / luminance) : seen, color.a};
  }
  constexpr float darkest = 0.36F;
  return {luminance < darkest
              ? glm::mix(seen, glm::vec3(1), (darkest - luminance) / (1 - luminance))
              : seen,
          color.a};
}

RichText legible(RichText text, Theme theme) {
  for (TextRun& run : text) {
    if (run.style.color) {
      run.style.color = text_color(*run.style.color, theme);
    }
  }
  return text;
}

}  // namespace vitrine::exhibits
