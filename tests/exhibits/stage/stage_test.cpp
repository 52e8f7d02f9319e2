#include "exhibits/stage/stage.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/stage/contact_shadow.hpp"
#include "exhibits/stage/floor.hpp"
#include "exhibits/stage/self_shadow.hpp"
#include "render/shapes.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::exhibits {
namespace {

constexpr glm::vec3 upward{0, 1, 0};

AmbientFunction even_light(float brightness) {
  return [=](const glm::vec3&, const glm::vec3&) { return glm::vec3(brightness); };
}

int texel_at(const render::TextureMap& map, const glm::vec2& uv) {
  const render::Image& image = map.texture->levels.front();
  const glm::ivec2 texel{uv * glm::vec2(image.width, image.height)};
  return image.pixels.at(texel.y * image.width + texel.x);
}

TEST_CASE("wells are cut out of the floor, turned or not, and what is left faces up") {
  const StagePlan plan{.floor_size = {10, 8},
                       .furniture = {{FurnitureKind::well, {-2, 1}, {2, 3}, 0.5F},
                                     {FurnitureKind::well, {3, 0}, {1, 2}, 0}}};
  const auto mesh = build_floor(plan, {even_light(1)}, {}, {1, 1}).parts.at(0).mesh;
  float area = 0;
  for (std::size_t index = 0; index < mesh->indices.size(); index += 3) {
    const auto corner = [&](int which) { return mesh->positions[mesh->indices[index + which]]; };
    const float twice = glm::cross(corner(1) - corner(0), corner(2) - corner(0)).y;
    CHECK(twice > -1e-5F);
    area += twice / 2;
  }
  CHECK(area == Approx(80 - 6 - 2));
}

TEST_CASE("a box darkens the floor beside it, and shadows it away from a lamp") {
  const Occluder plinth{{{0, 0.5F, 0}, {0.3F, 0.5F, 0.3F}}};
  const LightField dim{even_light(1), {}, {plinth}};
  CHECK(dim.light_at({0.32F, 0, 0}, upward).g < 0.6F);
  CHECK(dim.light_at({3, 0, 0}, upward).g == Approx(1));

  const Lamp lamp = lamp_for({.centre = {0, 1.2F, 0}}, {});
  LightField lit{even_light(0), {lamp}, {}};
  const glm::vec3 behind = glm::normalize(lamp.direction * glm::vec3(1, 0, 1)) * 0.7F;
  const float unshadowed = lit.light_at(behind, upward).g;
  lit.occluders = {plinth};
  CHECK(unshadowed > 0.2F);
  CHECK(lit.light_at(behind, upward).g < unshadowed * 0.1F);
}

TEST_CASE("gathering what is near a tile does not change its light") {
  StagePlan plan{.floor_size = {20, 20}};
  LightField field{even_light(0.5F)};
  for (const float x : {-8.0F, -5.0F, -2.0F, 1.0F, 4.0F, 7.0F}) {
    plan.subjects.push_back({.centre = {x, 1.3F, x / 2}, .yaw = x});
    field.occluders.push_back({{{x, 0.5F, x / 2}, {0.4F, 0.5F, 0.3F}, front_at(x)}});
  }
  field.lamps = lamps_of(plan);
  for (int cell = 0; cell < 1600; ++cell) {
    const glm::vec3 point = glm::vec3(cell % 40 - 20, 0, cell / 40 - 20) * 0.47F;
    const LightField part = field.around({point, point + glm::vec3(0.4F, 0, 0.4F)}, upward);
    REQUIRE(part.light_at(point, upward).g ==
            Approx(field.light_at(point, upward).g).margin(0.004));
  }
}

TEST_CASE("the ceiling clears the tallest piece, which is lit from in front and above") {
  const Subject statue{.centre = {0, 3.2F, 0}, .size = {1, 6, 1}};
  const StagePlan plan{.subjects = {statue}};
  CHECK(ceiling_height(plan) > 6.5F);
  CHECK(to_key_light(plan, statue).y > 0.5F);
  CHECK(to_key_light(plan, statue).z > 0.1F);
}

TEST_CASE("a ball's shadow is darkest under it, and falls away from the light") {
  std::vector<render::Part> ball{{render::share(render::sphere_mesh(0.15F)),
                                  render::share(render::Material{}),
                                  glm::translate(glm::mat4(1), {0, 0.15F, 0})}};
  const glm::vec3 to_light = glm::normalize(glm::vec3(0, 1, 1));
  const render::TextureMap shadow = contact_shadow(ball, {1, 1}, to_light).material->base_color_map;
  CHECK(texel_at(shadow, {0.5F, 0.5F}) > 180);
  CHECK(texel_at(shadow, {0.5F, 0.25F}) > texel_at(shadow, {0.5F, 0.75F}) + 80);
  CHECK(texel_at(shadow, {0.02F, 0.98F}) < 5);

  cast_self_shadows(ball, glm::mat4(1), to_light);
  const render::Material& material = *ball[0].material;
  const auto depth_behind_surface = [&](const glm::vec3& point) {
    const glm::vec3 place = material.shadow_from_mesh.value() * glm::vec4(point, 1);
    return static_cast<float>(texel_at(material.light_map, place)) / 255 - place.z;
  };
  CHECK(depth_behind_surface(to_light * 0.15F) == Approx(0).margin(0.02));
  CHECK(depth_behind_surface(to_light * -0.15F) > 0.8F);
}

}  // namespace
}  // namespace vitrine::exhibits
