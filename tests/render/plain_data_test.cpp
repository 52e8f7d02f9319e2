#include <array>
#include <map>

#include <glm/gtc/matrix_transform.hpp>
#include <rapidcheck.h>

#include "render/environment.hpp"
#include "render/range_pool.hpp"
#include "render/shapes.hpp"
#include "render/view.hpp"
#include "tests/support/catch.hpp"

namespace vitrine::render {
namespace {

float volume_of(const Mesh& mesh) {
  float volume = 0;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    volume += glm::determinant(glm::mat3(mesh.positions[mesh.indices[i]],
                                         mesh.positions[mesh.indices[i + 1]],
                                         mesh.positions[mesh.indices[i + 2]]));
  }
  return volume / 6;
}

TEST_CASE("shapes are closed and face outward, also when mirrored") {
  CHECK(volume_of(box_mesh({1, 2, 3})) == Approx(6));
  CHECK(volume_of(box_mesh({1, 2, 3}, 0.1F)) == Approx(5.885).margin(0.005));
  CHECK(volume_of(sphere_mesh(1, 64)) == Approx(4.189).epsilon(0.01));
  // An open tube about the origin encloses two thirds of its cylinder.
  CHECK(volume_of(tube_mesh(std::array{glm::vec3(0, 0, -1), glm::vec3(0, 0, 1)}, 1, 64)) ==
        Approx(4.189).epsilon(0.01));
  Mesh mirrored;
  append(mirrored, box_mesh({1, 2, 3}), glm::scale(glm::mat4(1), {-1, 1, 1}));
  CHECK(volume_of(mirrored) == Approx(6));
}

TEST_CASE("mipmaps average light, and take no colour from unseen pixels") {
  const auto smallest = [](std::vector<std::uint8_t> pixels) {
    return share(Image{2, 1, PixelFormat::srgb8, std::move(pixels)})->levels.back().pixels;
  };
  CHECK(smallest({0, 0, 0, 255, 255, 255, 255, 255})[0] == 188);
  CHECK(smallest({255, 0, 0, 255, 0, 255, 0, 0}) == std::vector<std::uint8_t>{255, 0, 0, 128});
  CHECK(share(Image{5, 9, PixelFormat::single8, std::vector<std::uint8_t>(45)})->levels.size() ==
        4);
}

TEST_CASE("a lopsided view maps its edges to the target's, top first, with depth reversed") {
  const View view{.left = -1, .right = 0.5F, .down = -0.25F, .up = 2, .far_plane = 10};
  const auto project = [&](const glm::vec3& point) {
    const glm::vec4 clip = clip_from_world(view) * glm::vec4(point, 1);
    return glm::vec3(clip) / clip.w;
  };
  CHECK(glm::distance(project({-0.1F, 0.2F, -0.1F}), {-1, -1, 1}) < 1e-5F);
  CHECK(glm::distance(project({5, -2.5F, -10}), {1, 1, 0}) < 1e-5F);
}

TEST_CASE("a bright upper half lights what faces up fully, and what faces sideways by half") {
  const auto diffuse =
      prepare_ambient_light([](const glm::vec3& d) { return glm::vec3(d.y > 0 ? 1 : 0); }).diffuse;
  CHECK((diffuse[0] + diffuse[2] + 2.0F * diffuse[7]).g == Approx(1).margin(0.04));
  CHECK((diffuse[0] + diffuse[1] - diffuse[7] + diffuse[8]).g == Approx(0.5).margin(0.04));
}

TEST_CASE("a range pool's parts are aligned, never overlap, and join up again") {
  CHECK(rc::check([](const std::vector<std::pair<std::uint8_t, bool>>& requests) {
    constexpr std::uint64_t size = 4096;
    RangePool pool(size);
    std::map<std::uint64_t, std::uint64_t> taken;
    for (const auto& [bytes, frees] : requests) {
      const std::uint64_t alignment = 1U << (bytes % 7U);
      if (const auto offset = pool.take(bytes + 1U, alignment)) {
        RC_ASSERT(*offset % alignment == 0U);
        RC_ASSERT(*offset + bytes < size);
        for (const auto& [start, length] : taken) {
          RC_ASSERT(*offset + bytes < start || *offset >= start + length);
        }
        taken[*offset] = bytes + 1U;
      }
      if (frees && !taken.empty()) {
        const auto victim = std::next(taken.begin(), bytes % std::ssize(taken));
        pool.give_back(victim->first, victim->second);
        taken.erase(victim);
      }
    }
    for (const auto& [start, length] : taken) {
      pool.give_back(start, length);
    }
    RC_ASSERT(pool.take(size, 1).has_value());
  }));
}

}  // namespace
}  // namespace vitrine::render
