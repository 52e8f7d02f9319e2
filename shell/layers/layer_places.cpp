#include "shell/layers/layer_places.hpp"

#include <algorithm>

namespace vitrine::shell {
namespace {

// Their distances from the eye, in near planes. Nothing of the scene is nearer.
constexpr float popup_depth = 1.4F;
constexpr float sign_depth = 1.5F;
constexpr float strip_depth = 1.6F;

}  // namespace

glm::mat4 pinned_to_view(const render::View& view, float depth, glm::vec2 centre, float share) {
  constexpr float nearest = 0.1F;  // any nearer, and floats would make it tremble
  const float distance = depth * std::max(view.near_plane, nearest);
  const float height = view.up - view.down;
  const glm::vec3 ahead((view.left + view.right) / 2, (view.down + view.up) / 2, -1);
  // Its plates stand straight behind each other in a shifted view, and well apart in a narrow one.
  const glm::mat4 local{glm::vec4(share * height * distance, 0, 0, 0),
                        glm::vec4(0, share * height * distance, 0, 0),
                        glm::vec4(-ahead * share * std::max(height, 1.0F) * distance, 0),
                        glm::vec4((ahead + glm::vec3(centre * height, 0)) * distance, 1)};
  return view.world_from_eye * local;
}

BarPlaces place_bar(const render::View& view, float aspect, float share, const BarSizes& sizes) {
  BarPlaces places;
  float taken = 0;
  if (sizes.strip) {
    const glm::vec2 half = strip_extent(*sizes.strip, share) / 2.0F;
    const glm::vec2 centre(sizes.fills_width ? 0 : aspect / 2 - half.x, half.y - 0.5F);
    places.strip = pinned_to_view(view, strip_depth, centre, share);
    taken = std::min(2 * half.y, 0.3F);
  }
  if (sizes.popup) {
    const glm::vec2 fit = glm::vec2(aspect, 1 - taken) * 0.96F / *sizes.popup;
    places.popup =
        pinned_to_view(view, popup_depth, {0, taken / 2}, std::min({share, fit.x, fit.y}));
  }
  return places;
}

glm::mat4 place_sign(const render::View& view, glm::vec2 size) {
  const float share =
      std::min(0.875F, 0.95F * (view.right - view.left) / (view.up - view.down) / size.x);
  return pinned_to_view(view, sign_depth, {0, 0.47F - share * size.y / 2}, share);
}

}  // namespace vitrine::shell
