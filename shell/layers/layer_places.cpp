#include "shell/layers/layer_places.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

namespace vitrine::shell {
namespace {

// Their distances from the eye, in near planes. Nothing of the scene is nearer.
constexpr float popup_depth = 1.4F;
constexpr float sign_depth = 1.5F;
constexpr float strip_depth = 1.6F;

/// `centre` is in heights of the view from its middle, and `share` of that height is a text size.
glm::mat4 pinned(const render::View& view, float depth, glm::vec2 centre, float share) {
  constexpr float nearest = 0.1F;  // any nearer, and floats would make it tremble
  const float distance = depth * std::max(view.near_plane, nearest);
  const float height = 2 * view.up * distance;
  return glm::scale(glm::translate(view.world_from_eye, {centre * height, -distance}),
                    glm::vec3(share * height));
}

}  // namespace

BarPlaces place_bar(const render::View& view, float aspect, float share, const BarSizes& sizes) {
  BarPlaces places;
  float taken = 0;
  if (sizes.strip) {
    const glm::vec2 half = strip_extent(*sizes.strip, share) / 2.0F;
    const glm::vec2 centre(sizes.fills_width ? 0 : aspect / 2 - half.x, half.y - 0.5F);
    places.strip = pinned(view, strip_depth, centre, share);
    taken = std::min(2 * half.y, 0.3F);
  }
  if (sizes.popup) {
    const glm::vec2 fit = glm::vec2(aspect, 1 - taken) * 0.96F / *sizes.popup;
    places.popup = pinned(view, popup_depth, {0, taken / 2}, std::min({share, fit.x, fit.y}));
  }
  return places;
}

glm::mat4 place_sign(const render::View& view, glm::vec2 size) {
  const float share = std::min(0.875F, 0.95F * view.right / view.up / size.x);
  return pinned(view, sign_depth, {0, 0.47F - share * size.y / 2}, share);
}

}  // namespace vitrine::shell
