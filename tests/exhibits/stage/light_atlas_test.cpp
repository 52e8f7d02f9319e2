#include "exhibits/stage/light/light_atlas.hpp"

#include "exhibits/stage/surround.hpp"
#include "render/environment.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

TEST_CASE("a light map is within two steps of the light at each of its texels") {
  const StagePlan room{Surround::gallery, {5, 4}};
  const Subject piece{.centre = {0, 1.2F, 0}, .size = glm::vec3(0.5F)};
  const LightField field{
      gallery_ambient(room),
      lamps_for(piece, light_tracks(room)),
      {{{{0, 0.5F, 0}, {0.25F, 0.5F, 0.25F}}}, {{{0.7F, 0.2F, -0.4F}, {0.02F, 0.2F, 0.2F}}}}};
  LightAtlas atlas;
  const Chart chart = atlas.add({{-2.5F, 0, 2}, {5, 0, 0}, {0, 0, -4}}, 0.035F);
  atlas.bake(field);
  const auto material = atlas.baked({});
  const render::Image& baked = material->light_map.texture->levels.front();

  render::Image exact = baked;
  for (int y = 0; y <= chart.steps.y; ++y) {
    for (int x = 0; x <= chart.steps.x; ++x) {
      const glm::vec3 point = chart.facet.at(glm::vec2(x, y) / glm::vec2(chart.steps));
      render::encode_light(exact, x, y, field.light_at(point, {0, 1, 0}));
    }
  }
  int worst = 0;
  for (std::size_t index = 0; index < exact.pixels.size(); ++index) {
    worst = std::max(worst, std::abs(exact.pixels[index] - baked.pixels[index]));
  }
  CHECK(worst <= 2);
}

}  // namespace
}  // namespace vitrine::exhibits
