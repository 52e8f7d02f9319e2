#include "exhibits/layout/figure_fit.hpp"

#include <algorithm>

#include "render/box.hpp"

namespace vitrine::exhibits {

FigureFit fit_figure(std::span<const glm::vec3> outline, const glm::mat3& to_sight, float distance,
                     const glm::vec2& room) {
  float radius = 0;
  for (const glm::vec3& point : outline) {
    radius = std::max(radius, glm::length(to_sight * point));
  }
  if (radius <= 0) {
    return {};
  }
  // Its size in the view is not in proportion to the scale, as its near side comes nearer.
  float low = 0;
  float high = 0.7F * distance / radius;
  FigureFit fit;
  for (int halving = 0; halving < 18; ++halving) {
    fit.scale = (low + high) / 2;
    render::Box seen;
    for (const glm::vec3& point : outline) {
      const glm::vec3 at = fit.scale * (to_sight * point);
      seen.include(at / (distance - at.z));
    }
    fit.middle = seen.centre();
    (seen.size().x > room.x || seen.size().y > room.y ? high : low) = fit.scale;
  }
  return fit;
}

}  // namespace vitrine::exhibits
