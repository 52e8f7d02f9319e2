#include "exhibits/scene/framing.hpp"

#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

#include "render/contrast.hpp"

namespace vitrine::exhibits {

glm::vec2 half_view() {
  return glm::vec2(design_aspect, 1) * std::tan(design_fov / 2);
}

float legible_size(float depth) {
  constexpr float to_spare = 1.04F;
  return depth * to_spare / reading_distance(1, design_fov);
}

Theme theme_of(Surround surround) {
  return surround == Surround::dusk || surround == Surround::plain_dark ? Theme::dark
                                                                        : Theme::light;
}

Theme theme_on(const glm::vec3& paint, Surround surround) {
  return render::luminance(paint) < (surround == Surround::gallery ? 0.18F : 0.5F) ? Theme::dark
                                                                                   : Theme::light;
}

glm::mat4 moved_to(const glm::vec3& position) {
  return glm::translate(glm::mat4(1), position);
}

}  // namespace vitrine::exhibits
