#include "shell/overlay/reticle.hpp"

#include <algorithm>
#include <array>

#include "render/shapes.hpp"

namespace vitrine::shell {
namespace {

render::Mesh ring_mesh(float inner, float outer) {
  const std::array profile{glm::vec2(inner, 0), glm::vec2(outer, 0)};
  render::Mesh ring;
  render::append(ring, render::lathe_mesh(profile, 40), render::aligned_with({0, 0, 0}, {0, 0, 1}));
  return ring;
}

}  // namespace

void Reticle::advance(double seconds, bool over_something) {
  constexpr double fade_seconds = 0.12;
  const auto step = static_cast<float>(seconds / fade_seconds);
  ring_opacity_ = std::clamp(ring_opacity_ + (over_something ? step : -step), 0.0F, 1.0F);
}

void Reticle::draw(const Screen& screen, glm::vec2 off_centre, render::DrawList& list) {
  if (made_for_ != screen) {
    made_for_ = screen;
    // A dark rim keeps each visible against a white wall.
    const glm::vec4 rim(0, 0, 0, 0.55F);
    const glm::vec2 middle = screen.size / 2.0F;
    const float point = std::max(screen.scale, 1.0F);
    dot_ = {};
    dot_.add_shape(ring_mesh(0, 3 * point), middle, rim);
    dot_.add_shape(ring_mesh(0, 2 * point), middle, overlay_colors::ink);
    ring_ = {};
    ring_.add_shape(ring_mesh(7 * point, 11 * point), middle, rim);
    ring_.add_shape(ring_mesh(8 * point, 10 * point), middle, overlay_colors::accent);
  }
  dot_.draw(list, 0.85F, off_centre);
  ring_.draw(list, ring_opacity_, off_centre);
}

}  // namespace vitrine::shell
