#include "tests/render/vulkan/studio.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::render::vulkan {
namespace {

TextureMap one_texel(const glm::u8vec4& texel) {
  return {share(Image{1, 1, PixelFormat::linear8, {texel.r, texel.g, texel.b, texel.a}})};
}

TEST_CASE_METHOD(Studio, "under even light a white ball neither gains nor loses energy") {
  light(0.5F, 0);
  const float expected = 255 * srgb_from_linear(0.5F * 0.96F);  // the tone map's toe
  for (const float metallic : {0.0F, 1.0F}) {
    for (const float roughness : {0.05F, 0.5F, 1.0F}) {
      list.world.clear();
      add(sphere_mesh(1), {.metallic = metallic, .roughness = roughness}, {0, 0, -2});
      shoot();
      CHECK(middle().g == Approx(expected).margin(4));
      CHECK(at(45, 32).g == Approx(expected).margin(4));
    }
  }
}

TEST_CASE_METHOD(Studio,
                 "a normal map's red leans right and its green up, with or without tangents") {
  light(0, 0.7F);
  Mesh mesh = picture_mesh({2, 2});
  if (GENERATE(false, true)) {
    mesh.tangents.assign(4, {1, 0, 0, 1});
  }
  for (const glm::vec2& lean : {glm::vec2(1, 0), glm::vec2(0, 1)}) {
    list.world.clear();
    const glm::u8vec4 texel{128.0F + 90.0F * lean, 218, 255};
    Draw& draw = add(mesh, {.roughness = 1, .normal_map = one_texel(texel)});
    draw.to_key_light = glm::normalize(glm::vec3(lean, 1));
    shoot();
    CHECK(middle().g > 200);
    draw.to_key_light = glm::normalize(glm::vec3(-lean, 1));
    shoot();
    CHECK(middle().g < 30);
  }
}

TEST_CASE_METHOD(Studio, "occlusion takes ambient light away, and emission adds its own") {
  light(0.5F, 0);
  add(picture_mesh({2, 2}), {.emissive = {0.5F, 0.5F, 0.5F},
                             .occlusion_map = one_texel({0, 0, 0, 255}),
                             .emissive_map = one_texel({255, 0, 0, 255})});
  shoot();
  CHECK(middle().r == Approx(188).margin(3));
  CHECK(middle().g < 20);
}

TEST_CASE_METHOD(Studio, "the back of a surface has its own colour, and is lit from its own side") {
  light(0, 0.7F);
  Draw& draw = add(picture_mesh({2, 2}), {.base_color = {1, 0, 0, 1},
                                          .roughness = 1,
                                          .double_sided = true,
                                          .back_color = glm::vec3(0, 0, 1)});
  draw.part.transform = glm::scale(draw.part.transform, {-1, 1, -1});
  draw.to_key_light = {0, 0, 1};
  shoot();
  CHECK(middle().b > 200);
  CHECK(middle().r < 30);
}

TEST_CASE_METHOD(Studio, "every grey is shown as it was given, opaque or under a clear sheet") {
  constexpr int across = 16;
  for (int grey = 0; grey < across * across; ++grey) {
    const glm::vec2 place =
        (glm::vec2(grey % across, grey / across) + 0.5F) * (2.0F / across) - 1.0F;
    add(picture_mesh(glm::vec2(2.0F / across)), flat(0x010101U * grey), {place.x, -place.y, -1});
  }
  add(picture_mesh({1, 2}), flat(0xFFFFFF, 0), {0.5F, 0, -0.9F});
  shoot();
  int worst = 0;
  for (int grey = 0; grey < across * across; ++grey) {
    worst =
        std::max(worst, std::abs(at(4 * (grey % across) + 2, 4 * (grey / across) + 2).g - grey));
  }
  CHECK(worst <= 1);
}

TEST_CASE_METHOD(Studio, "clear glass shows what is behind it") {
  light(0.2F, 0);
  add(picture_mesh({4, 4}), flat(0xFF0000), {0, 0, -2});
  add(picture_mesh({2, 2}), {.roughness = 0, .transmission = 1});
  shoot();
  CHECK(middle().r > 240);
  CHECK(middle().g < 40);
}

}  // namespace
}  // namespace vitrine::render::vulkan
