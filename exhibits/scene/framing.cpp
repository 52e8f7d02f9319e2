#include "exhibits/scene/framing.hpp"

#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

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
  const float luminance = glm::dot(paint, glm::vec3(0.2126F, 0.7152F, 0.0722F));
  return luminance < (surround == Surround::gallery ? 0.34F : 0.5F) ? Theme::dark : Theme::light;
}

CardStyle placard_style(const Caption& caption, float depth, Surround surround) {
  const std::size_t prose = caption.text.size() + caption.credit.size();
  const std::size_t heading = std::max(caption.title.size(), caption.maker.size());
  float ems = 16;
  if (prose > 260) {
    ems = 22;
  } else if (prose == 0 && heading <= 16) {
    ems = 12;
  }
  const float size = legible_size(depth);
  return {
      .width = ems * size, .text_size = size, .max_height = 34 * size, .theme = theme_of(surround)};
}

void check_placard(const Typesetter& typesetter, const Caption& caption, const CardStyle& style,
                   const config::SourcePlace& place, config::Diagnostics& diagnostics) {
  if (placard(typesetter, caption, style).shortened) {
    diagnostics.warning(place,
                        "the caption is too long for its placard, and is cut short; shorten it, or "
                        "move the rest to an exhibit of kind \"text\"");
  }
}

glm::mat4 moved_to(const glm::vec3& position) {
  return glm::translate(glm::mat4(1), position);
}

}  // namespace vitrine::exhibits
