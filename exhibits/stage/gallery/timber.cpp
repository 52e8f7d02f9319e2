#include "exhibits/stage/gallery/timber.hpp"

#include "exhibits/stage/noise.hpp"

namespace vitrine::exhibits {
namespace {

// Texels are long in the direction of the grain, which also keeps a floor that recedes along it
// sharp without anisotropic filtering.
constexpr int texels_across = 1024;
constexpr int texels_along = 512;
constexpr int boards_across = 20;
constexpr int boards_along = 3;

glm::vec3 oak_at(int x, int y) {
  const float across = (static_cast<float>(x) + 0.5F) * boards_across / texels_across;
  const int row = static_cast<int>(across);
  const float along = static_cast<float>(y) * boards_along / texels_along +
                      glm::fract(static_cast<float>(row) * 0.382F) + 0.2F * cell_noise(row, 99);
  const int board = row * boards_along + static_cast<int>(along) % boards_along;
  const glm::vec2 within{glm::fract(across), glm::fract(along)};
  const glm::vec2 own = within + glm::vec2(cell_noise(board, 1), cell_noise(board, 2)) * 200.0F;

  // Growth rings, cut at a slant, show as nested arches; pores as fine streaks.
  const float drift = smooth_noise(own * glm::vec2(1.3F, 2.6F));
  const float ring = glm::fract(within.x * (2 + 6 * cell_noise(board, 3)) + 2.6F * drift);
  const float latewood =
      glm::smoothstep(0.3F, 0.85F, ring) * (1 - glm::smoothstep(0.85F, 1.0F, ring));
  const float pores = smooth_noise(own * glm::vec2(30, 22) + glm::vec2(4 * drift + 4, 0));
  const float tone = 0.76F + 0.27F * (cell_noise(board, 4) - 0.5F) + 0.05F * drift -
                     0.085F * latewood + 0.05F * pores;

  const glm::vec2 from_joint =
      (0.5F - glm::abs(within - 0.5F)) *
      glm::vec2(float{texels_across} / boards_across, float{texels_along} / boards_along);
  const float joint = glm::mix(0.55F, 1.0F, glm::smoothstep(0.0F, 1.2F, from_joint.x)) *
                      glm::mix(0.68F, 1.0F, glm::smoothstep(0.2F, 0.9F, from_joint.y));
  // Darker wood is also redder.
  const float redness = 0.25F * (0.76F - tone) + 0.04F * (cell_noise(board, 5) - 0.5F);
  return glm::vec3(1, 1 - redness, 1 - 2 * redness) * tone * joint;
}

render::Material painted_timber() {
  render::Image image{texels_across, texels_along, render::PixelFormat::linear8, {}};
  image.pixels.resize(4UL * texels_across * texels_along, 255);
  auto pixel = image.pixels.begin();
  for (int y = 0; y < texels_along; ++y) {
    for (int x = 0; x < texels_across; ++x, pixel += 4) {
      const glm::vec3 steps = glm::min(oak_at(x, y), 1.0F) * 255.0F;
      for (int channel = 0; channel < 3; ++channel) {
        pixel[channel] = static_cast<std::uint8_t>(steps[channel]);
      }
    }
  }
  return {.base_color = {0.45F, 0.295F, 0.155F, 1},
          .sheen = 0.75F,
          .base_color_map = {render::share(std::move(image))}};
}

}  // namespace

render::Material timber_finish() {
  static const render::Material finish = painted_timber();
  return finish;
}

}  // namespace vitrine::exhibits
