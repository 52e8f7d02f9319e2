#include "exhibits/stage/gallery/flagstones.hpp"

#include "exhibits/stage/noise.hpp"

namespace vitrine::exhibits {
namespace {

constexpr int flagstone_texels = 768;
constexpr glm::vec2 flagstone_count{4, 6};

float limestone_at(const glm::vec2& texel) {
  glm::vec2 place = (texel + 0.5F) * flagstone_count / float{flagstone_texels};
  place.x = glm::mod(place.x + 0.5F * std::floor(place.y), flagstone_count.x);
  const int slab = static_cast<int>(place.x) + 16 * static_cast<int>(place.y);
  const glm::vec2 within = glm::fract(place);
  const glm::vec2 own = within + glm::vec2(cell_noise(slab, 1), cell_noise(slab, 2)) * 200.0F;
  const float tone = 0.84F + 0.1F * (cell_noise(slab, 3) - 0.5F) +
                     0.07F * layered_noise(own * glm::vec2(3, 4), 1 << 12, 3) +
                     0.025F * smooth_noise(own * glm::vec2(70, 50));
  const glm::vec2 from_joint =
      (0.5F - glm::abs(within - 0.5F)) * float{flagstone_texels} / flagstone_count;
  return tone *
         glm::mix(0.55F, 1.0F, glm::smoothstep(0.2F, 1.3F, std::min(from_joint.x, from_joint.y)));
}

render::Material painted_flagstones() {
  render::Image image{flagstone_texels, flagstone_texels, render::PixelFormat::linear8, {}};
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const auto grey = static_cast<std::uint8_t>(std::min(limestone_at({x, y}), 1.0F) * 255);
      image.pixels.insert(image.pixels.end(), {grey, grey, grey, 255});
    }
  }
  return {.base_color = {0.58F, 0.54F, 0.47F, 1},
          .sheen = 0.6F,
          .base_color_map = {render::share(std::move(image))}};
}

}  // namespace

render::Material flagstone_finish() {
  static const render::Material finish = painted_flagstones();
  return finish;
}

}  // namespace vitrine::exhibits
