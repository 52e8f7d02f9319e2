#include "tests/render/vulkan/studio.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::render::vulkan {
namespace {

Material layered_sheet(std::uint32_t rgb) {
  Material material = flat(rgb, 0.5F);
  material.double_sided = material.layered = true;
  return material;
}

TEST_CASE("A lone layered sheet has just its own alpha") {
  Studio studio;
  studio.add(rounded_rectangle_mesh({1, 2}), layered_sheet(0xFFFFFF), {-0.5F, 0, -1});
  studio.add(rounded_rectangle_mesh({1, 2}), flat(0xFFFFFF, 0.5F), {0.5F, 0, -1});
  studio.shoot();
  CHECK(studio.at(48, 32).r > 150);
  CHECK(std::abs(studio.at(16, 32).r - studio.at(48, 32).r) <= 2);
}

TEST_CASE("Where layered sheets cross, the nearer leads on each side, in either order") {
  Studio studio;
  for (const float turn : {0.5F, -0.5F}) {
    Draw& draw = studio.add(rounded_rectangle_mesh({3, 3}),
                            layered_sheet(turn > 0 ? 0xFF0000 : 0x0000FF), {0, 0, -2});
    draw.part.transform = glm::rotate(draw.part.transform, turn, {0, 1, 0});
  }
  if (GENERATE(false, true)) {
    std::swap(studio.list.world[0], studio.list.world[1]);
  }
  studio.shoot();
  const glm::ivec3 left = studio.at(28, 32);
  const glm::ivec3 right = studio.at(36, 32);
  CHECK(left.r > left.b + 30);
  CHECK(right.b > right.r + 30);
  CHECK(std::min(left.b, right.r) > 80);
}

TEST_CASE("Other translucent things are seen behind a layered sheet, and cover it from in front") {
  Studio studio;
  studio.add(rounded_rectangle_mesh({8, 8}), layered_sheet(0xFF0000), {0, 0, -3});
  studio.add(rounded_rectangle_mesh({4, 8}), flat(0x00FF00, 0.99F), {-2, 0, -4});
  studio.add(rounded_rectangle_mesh({1, 2}), flat(0x00FF00, 0.99F), {0.5F, 0, -1});
  studio.shoot();
  CHECK(studio.at(16, 32).r > 150);
  CHECK(studio.at(16, 32).g > 150);
  CHECK(studio.at(48, 32).r < 40);
}

}  // namespace
}  // namespace vitrine::render::vulkan
