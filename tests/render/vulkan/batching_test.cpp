#include "tests/render/vulkan/studio.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::render::vulkan {
namespace {

TEST_CASE_METHOD(Studio, "draws that differ only in their place are one call") {
  const Part tile = add(picture_mesh({0.2F, 0.2F}), flat(0xFF0000), {-0.75F, 0, -1}).part;
  for (const float x : {-0.25F, 0.25F, 0.75F}) {
    list.world.push_back({{tile.mesh, tile.material, glm::translate(glm::mat4(1), {x, 0, -1})}});
  }
  list.world[2].tint = {0, 0, 0, 1};
  const FrameStats stats = renderer.draw_offscreen(list, {}, {side, side});
  CHECK(stats.draws == 2);
  CHECK(stats.triangles == 8);
  shoot();
  CHECK(std::array{at(8, 32).r, at(16, 32).r, at(24, 32).r, at(40, 32).r, at(56, 32).r} ==
        std::array{255, 0, 255, 0, 255});
}

TEST_CASE_METHOD(Studio, "a level slides into the next, so nothing jumps when that takes over") {
  Mesh narrow = picture_mesh({0.5F, 1});
  narrow.error = 0.1F;  // 3.2 pixels
  Mesh wide = picture_mesh({1.5F, 1});
  wide.coarser = share(std::move(narrow));
  wide.successors = {{0}, {1}, {2}, {3}};
  add(wide, flat(0xFF0000));
  const auto width_at = [&](float allowed_error) {
    renderer.set_allowed_error(5 * allowed_error);  // it fills the view, and is allowed a fifth
    shoot();
    int width = 0;
    for (int x = 0; x < side; ++x) {
      width += at(x, 32).r > 128 ? 1 : 0;
    }
    return width;
  };
  CHECK(width_at(0) == 48);
  CHECK(width_at(2.56F) == 32);
  CHECK(width_at(3.199F) == 16);
  CHECK(width_at(3.201F) == 16);
}

TEST_CASE_METHOD(Studio, "both eyes take the calls of one") {
  add(sphere_mesh(1), flat(0xFF0000), {0, 0, -3});
  add(sphere_mesh(0.1F), flat(0x00FF00), {3.5F, 0, -3});
  const View right{glm::translate(glm::mat4(1), {1, 0, 0})};
  CHECK(renderer.draw_offscreen(list, {}, {side, side}).draws == 1);
  CHECK(renderer.draw_offscreen_stereo(list, {View{}, right}, {side, side}).draws == 2);
}

}  // namespace
}  // namespace vitrine::render::vulkan
