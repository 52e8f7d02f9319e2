#include "render/vulkan/gpus.hpp"
#include "render/vulkan/memory.hpp"
#include "tests/render/vulkan/studio.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::render::vulkan {
namespace {

using enum vk::MemoryPropertyFlagBits;

/// The types that are chosen for the GPU alone, for uploads and for reading back.
std::array<std::uint32_t, 3> chosen_among(std::initializer_list<vk::MemoryPropertyFlags> offered,
                                          std::uint32_t allowed = ~0U) {
  vk::PhysicalDeviceMemoryProperties types;
  for (const vk::MemoryPropertyFlags flags : offered) {
    types.memoryTypes[types.memoryTypeCount++].propertyFlags = flags;
  }
  return {memory_type_for(types, allowed, MemoryUse::gpu_only),
          memory_type_for(types, allowed, MemoryUse::upload),
          memory_type_for(types, allowed, MemoryUse::readback)};
}

TEST_CASE("each use gets the memory that suits it, in whatever order a driver lists them") {
  using Chosen = std::array<std::uint32_t, 3>;
  const vk::MemoryPropertyFlags mapped = eHostVisible | eHostCoherent;
  CHECK(chosen_among({{}, eDeviceLocal, mapped, mapped | eHostCached, mapped | eDeviceLocal}) ==
        Chosen{1, 2, 3});
  CHECK(chosen_among({eDeviceLocal, mapped | eDeviceLocal, mapped | eHostCached}) ==
        Chosen{0, 2, 2});
  CHECK(chosen_among({mapped | eDeviceLocal, mapped | eDeviceLocal | eHostCached}) ==
        Chosen{0, 0, 1});
  CHECK(chosen_among({eDeviceLocal | eProtected, eDeviceLocal | mapped,
                      mapped | eHostCached | eDeviceCoherentAMD}) == Chosen{1, 1, 1});
  CHECK(chosen_among({eDeviceLocal, mapped}, 0b10) == Chosen{1, 1, 1});
  CHECK_THROWS_AS(chosen_among({eDeviceLocal, eHostVisible}), GraphicsError);
}

TEST_CASE("a GPU is chosen by its number, and a number that none has is named") {
  const std::vector<Gpu> gpus = list_gpus();
  REQUIRE_FALSE(gpus.empty());
  for (const Gpu& gpu : gpus) {
    Renderer renderer({.gpu = gpu.number});
    CHECK((renderer.gpu_name() == gpu.name) == gpu.usable);
    CHECK(renderer.take_warnings().empty() == gpu.usable);
  }
  Renderer renderer({.gpu = 16});
  const std::vector<std::string> warnings = renderer.take_warnings();
  REQUIRE(warnings.size() == 1);
  CHECK(warnings[0].starts_with("There is no GPU 16"));
  CHECK(renderer.take_warnings().empty());
}

TEST_CASE_METHOD(Studio, "what is recalled for another driver, or cut short, does no harm") {
  add(picture_mesh({2, 2}), flat(0xFF0000));
  std::vector<std::uint8_t> compiled = renderer.compiled_pipelines();
  REQUIRE(compiled.size() >= 32);
  renderer.recall_pipelines(std::span(compiled).first(7));
  compiled[20] ^= 1U;  // in the UUID
  renderer.recall_pipelines(compiled);
  shoot();
  CHECK(middle() == glm::ivec3(255, 0, 0));
  CHECK(renderer.compiled_pipelines().at(20) != compiled[20]);
}

}  // namespace
}  // namespace vitrine::render::vulkan
