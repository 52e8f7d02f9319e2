#include <algorithm>
#include <utility>

#include "tests/render/vulkan/studio.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::render::vulkan {
namespace {

constexpr glm::ivec3 black{0};
constexpr glm::ivec3 red{255, 0, 0};
constexpr glm::ivec3 green{0, 255, 0};

Material quartered() {
  Material material = flat(0xFFFFFF);
  material.base_color_map = {
      .texture = share(Image{2,
                             2,
                             PixelFormat::srgb8,
                             {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 128, 128, 128, 255}}),
      .nearest = true};
  return material;
}

TEST_CASE_METHOD(Studio, "a picture is upright and keeps its colours at every quality") {
  add(picture_mesh({2, 2}), quartered());
  for (int quality = 0; quality <= Renderer::best_quality; ++quality) {
    renderer.set_quality(quality);
    shoot();
    CHECK(at(8, 8) == red);
    CHECK(at(56, 8) == green);
    CHECK(at(8, 56) == glm::ivec3(0, 0, 255));
    CHECK(at(56, 56).r == Approx(128).margin(1));
  }
}

TEST_CASE_METHOD(Studio, "a map follows its transform and its UV set") {
  Material material = quartered();
  material.base_color_map.second_uvs = true;
  material.base_color_map.uv_transform[2] = {0.5F, 0};
  Mesh mesh = picture_mesh({2, 2});
  mesh.second_uvs = std::exchange(mesh.uvs, std::vector<glm::vec2>(4));
  add(mesh, material);
  shoot();
  CHECK(at(8, 8) == green);
  CHECK(at(56, 8) == red);
}

TEST_CASE_METHOD(Studio, "backs are culled unless two-sided, and a mirrored part shows its front") {
  Draw& draw = add(picture_mesh({2, 2}), flat(0xFF0000));
  draw.part.transform = glm::scale(draw.part.transform, {-1, 1, 1});
  shoot();
  CHECK(middle() == red);
  draw.part.transform = glm::scale(draw.part.transform, {1, 1, -1});
  shoot();
  CHECK(middle() == black);
  Material two_sided = flat(0xFF0000);
  two_sided.double_sided = true;
  draw.part.material = share(two_sided);
  shoot();
  CHECK(middle() == red);
}

TEST_CASE_METHOD(Studio, "a decal wins over the surface that it lies in, however far away") {
  Material decal = flat(0x00FF00);
  decal.decal = true;
  const glm::mat4 slanted = glm::rotate(glm::translate(glm::mat4(1), {0, 0, -90}), 1.0F, {0, 1, 0});
  add(picture_mesh({100, 100}), decal).part.transform = slanted;
  add(picture_mesh({130, 130}), flat(0xFF0000)).part.transform = slanted;
  shoot();
  for (int x = 27; x < 37; ++x) {
    CHECK(at(x, 32) == green);
  }
}

TEST_CASE_METHOD(Studio, "translucent parts blend from back to front, in linear light") {
  add(picture_mesh({2, 2}), flat(0xFF0000, 0.5F));
  add(picture_mesh({4, 4}), flat(0x00FF00, 0.5F), {0, 0, -2});
  shoot();
  CHECK(middle().r == Approx(188).margin(1));
  CHECK(middle().g == Approx(137).margin(1));
}

TEST_CASE_METHOD(Studio, "a mask cuts at its cutoff") {
  Material material = flat(0xFF0000);
  material.alpha_mode = AlphaMode::mask;
  material.alpha_cutoff = 0.75F;
  Mesh mesh = picture_mesh({2, 2});
  mesh.colors = {{1, 1, 1, 1}, {1, 1, 1, 0}, {1, 1, 1, 0}, {1, 1, 1, 1}};
  add(mesh, material);
  shoot();
  CHECK(at(45, 32) == black);
  CHECK(at(50, 32) == red);
}

TEST_CASE_METHOD(Studio, "edges are smoothed but for the lowest quality") {
  add(sphere_mesh(1), flat(0xFF0000), {0, 0, -2});
  const auto partly_covered = [&] {
    shoot();
    return std::ranges::count_if(picture.pixels, [](int value) { return value % 255 != 0; });
  };
  CHECK(partly_covered() > 40);
  renderer.set_quality(0);
  CHECK(partly_covered() == 0);
}

TEST_CASE_METHOD(Studio, "the overlay counts pixels from the top left, over a faded world") {
  add(picture_mesh({2, 2}), flat(0x00FF00));
  list.overlay.push_back({{share(picture_mesh({10, 10})), share(flat(0xFF0000)),
                           glm::translate(glm::mat4(1), {10, -20, 0})}});
  list.vignette = 1;
  shoot();
  CHECK(middle() == green);
  CHECK(at(63, 63).g < 10);
  list.fade = 1;
  shoot();
  CHECK(middle() == black);
  CHECK(at(10, 20) == red);
}

TEST_CASE_METHOD(Studio, "what nobody holds is dropped, and what is out of view is not drawn") {
  shoot();
  const MemoryStats empty = renderer.memory();
  for (int round = 0; round < 3; ++round) {
    for (int part = 0; part < 600; ++part) {
      add(picture_mesh({0.1F, 0.1F}), quartered(), {0, 0, part % 10 == 0 ? 1 : -1});
    }
    CHECK(renderer.draw_offscreen(list, {}, {side, side}).draws == 540);
    CHECK(renderer.memory().meshes == 540);
    list.world.clear();
  }
  CHECK(renderer.memory().textures == empty.textures);
  CHECK(renderer.memory().gpu_bytes == empty.gpu_bytes);
}

TEST_CASE_METHOD(Studio, "a target too large for the GPU is refused in words") {
  CHECK_THROWS_AS(renderer.draw_offscreen(list, {}, {1 << 20, 1}), GraphicsError);
  add(picture_mesh({2, 2}), flat(0xFF0000));
  shoot();
  CHECK(middle() == red);
}

}  // namespace
}  // namespace vitrine::render::vulkan
