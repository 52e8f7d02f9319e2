#include "exhibits/stage/dusk/sky.hpp"

#include <array>
#include <numbers>

#include <glm/gtc/type_precision.hpp>

#include "exhibits/stage/noise.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;
constexpr float sunset_bearing = 0.5F;
constexpr float clear_sky = 0.8F;  // the clouds' texture where there are none

struct SkyStop {
  float height;  // the sine of the elevation
  std::uint32_t towards_sunset;
  std::uint32_t away;
};

constexpr std::array<SkyStop, 9> sky_stops{{{-1.0F, 0x0C0F1B, 0x0C0F1B},
                                            {-0.2F, 0x161A2E, 0x121729},
                                            {-0.03F, 0x6A5068, 0x343A5C},
                                            {0.02F, 0xF6B073, 0x6B5F86},
                                            {0.075F, 0xD98B72, 0x71608A},
                                            {0.16F, 0x86688A, 0x454A7A},
                                            {0.3F, 0x3E4A7C, 0x27335F},
                                            {0.55F, 0x1C2852, 0x171F44},
                                            {1.0F, 0x0E1430, 0x0E1430}}};

glm::vec3 direction_at(float turns, float height) {
  const float level = std::sqrt(1 - height * height);
  return {std::sin(turns * full_turn) * level, height, std::cos(turns * full_turn) * level};
}

// Rings from the bottom up, facing inward. `vertex` adds the one at a share of a turn on a ring.
template <typename AddVertex>
render::Mesh ring_mesh(std::uint32_t columns, std::uint32_t rings, const AddVertex& vertex) {
  render::Mesh mesh;
  for (std::uint32_t ring = 0; ring < rings; ++ring) {
    for (std::uint32_t column = 0; column <= columns; ++column) {
      vertex(mesh, static_cast<float>(column) / static_cast<float>(columns), ring);
      const std::uint32_t here = ring * (columns + 1) + column;
      if (ring > 0 && column > 0) {
        const std::uint32_t below = here - columns - 1;
        mesh.indices.insert(mesh.indices.end(),
                            {below, below - 1, here - 1, below, here - 1, here});
      }
    }
  }
  return mesh;
}

// Long streaks low in the sky, dark against the glow and lit along their undersides.
std::shared_ptr<const render::Texture> cloud_texture() {
  constexpr int width = 768;
  constexpr int height = 160;
  render::Image image{width, height, render::PixelFormat::linear8, {}};
  const auto density = [](const glm::vec2& place) {
    const float band =
        glm::smoothstep(0.05F, 0.2F, place.y) * (1 - glm::smoothstep(0.35F, 0.95F, place.y));
    const float noise = layered_noise({place.x * 11, std::sqrt(place.y) * 17 + 3}, 11, 5);
    return band * glm::smoothstep(0.02F, 0.55F, noise);
  };
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const glm::vec2 place = glm::vec2(x, y) / glm::vec2(width, height);
      const float here = density(place);
      const float underside = std::max(density(place + glm::vec2(0, 0.02F)) - here, 0.0F);
      const glm::vec3 factor = clear_sky * (1.0F - glm::vec3(0.3F, 0.34F, 0.24F) * here) +
                               glm::vec3(0.5F, 0.2F, 0.02F) * underside;
      const glm::u8vec3 steps{glm::min(factor, 1.0F) * 255.0F + 0.5F};
      image.pixels.insert(image.pixels.end(), {steps.r, steps.g, steps.b, 255});
    }
  }
  return render::share(std::move(image), 1);
}

// The half of the dome that starts at `first_share`: -1 for the lower, and 0 for the upper.
render::Mesh half_dome(float first_share) {
  constexpr std::uint32_t rings = 21;
  return ring_mesh(32, rings, [&](render::Mesh& made, float turns, std::uint32_t ring) {
    const float share = first_share + static_cast<float>(ring) / (rings - 1);
    const float height = share * std::abs(share);  // close rings where the colour changes fast
    made.positions.push_back(direction_at(turns, height));
    made.colors.emplace_back(sky_color(made.positions.back()), 1);
    if (first_share == 0) {
      made.uvs.emplace_back(turns, height * 2.2F);
    }
  });
}

render::Part clouded_sky() {
  const render::Material material{
      .shading = render::Shading::unlit,
      .base_color = {glm::vec3(1 / clear_sky), 1},
      .base_color_map = {cloud_texture(), render::Wrap::repeat, render::Wrap::clamp}};
  return {render::share(half_dome(0)), render::share(material)};
}

// Each is a soft cone some pixels wide, so that it does not twinkle as the view turns.
render::Part stars() {
  render::Mesh mesh;
  for (int star = 0; star < 260; ++star) {
    const glm::vec3 direction =
        direction_at(cell_noise(star, 0), 0.25F + 0.75F * cell_noise(star, 1));
    const float magnitude = std::pow(cell_noise(star, 2), 4.0F);
    const std::array<glm::vec2, 2> profile{{{0, 0}, {0.0022F + 0.0008F * magnitude, 0}}};
    render::Mesh cone = render::lathe_mesh(profile, 5);
    for (const glm::vec3& position : cone.positions) {
      const float strength = (0.07F + 0.8F * magnitude) * glm::smoothstep(0.2F, 0.55F, direction.y);
      cone.colors.emplace_back(0.85F, 0.9F, 1, position == glm::vec3(0) ? strength : 0);
    }
    render::append(mesh, cone, render::aligned_with(direction, direction));
  }
  const render::Material material{.shading = render::Shading::unlit,
                                  .alpha_mode = render::AlphaMode::blend};
  return {render::share(std::move(mesh)), render::share(material)};
}

struct HillRange {
  float base;    // height of the ridge's middle
  float relief;  // and how far it rises and falls
  int peaks;
  float haze;  // 1 would be lost in the sky
};

render::Mesh hills(const HillRange& range) {
  constexpr glm::vec3 rock{0.006F, 0.008F, 0.02F};
  return ring_mesh(400, 2, [&](render::Mesh& mesh, float turns, std::uint32_t ring) {
    const auto peaks = static_cast<float>(range.peaks);
    const float ridge =
        range.base + range.relief * layered_noise({turns * peaks, peaks}, range.peaks, 6);
    const float foot = range.base - range.relief - 0.03F;
    mesh.positions.push_back(direction_at(turns, ring == 1 ? ridge : foot));
    // Mist lies in the valleys, so each range pales towards its foot, where it meets the haze.
    const glm::vec3 mist = sky_color(direction_at(turns, std::min(foot, -0.035F)));
    const glm::vec3 air = glm::mix(sky_color(direction_at(turns, 0.2F)), mist, 0.5F);
    mesh.colors.emplace_back(ring == 1 ? glm::mix(rock, air, range.haze) : mist, 1);
  });
}

}  // namespace

glm::vec3 sky_color(const glm::vec3& direction) {
  const float facing =
      0.5F + 0.5F * std::cos(std::atan2(direction.x, direction.z) - sunset_bearing);
  std::size_t upper = 1;
  while (upper + 1 < sky_stops.size() && sky_stops.at(upper).height < direction.y) {
    ++upper;
  }
  // Blending the square roots keeps the steps between stops even to the eye.
  const auto root_of = [&](const SkyStop& stop) {
    return glm::mix(glm::sqrt(glm::vec3(render::srgb(stop.away))),
                    glm::sqrt(glm::vec3(render::srgb(stop.towards_sunset))),
                    facing * facing * facing);
  };
  const SkyStop& low = sky_stops.at(upper - 1);
  const SkyStop& high = sky_stops.at(upper);
  const glm::vec3 root = glm::mix(root_of(low), root_of(high),
                                  (direction.y - low.height) / (high.height - low.height));
  return root * root;
}

std::vector<render::Part> sky_backdrop() {
  render::Mesh ranges = half_dome(-1);  // which has no clouds to look up
  for (const HillRange& range :
       {HillRange{0.034F, 0.05F, 15, 0.95F}, HillRange{0.008F, 0.05F, 12, 0.52F},
        HillRange{-0.03F, 0.055F, 9, 0.22F}, HillRange{-0.085F, 0.06F, 7, 0.06F}}) {
    render::append(ranges, hills(range));
  }
  const render::Material unlit{.shading = render::Shading::unlit};
  return {clouded_sky(), {render::share(std::move(ranges)), render::share(unlit)}, stars()};
}

}  // namespace vitrine::exhibits
