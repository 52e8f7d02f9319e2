#include "exhibits/stage/dusk/sky.hpp"
#include "exhibits/stage/floor.hpp"
#include "exhibits/stage/railing.hpp"
#include "exhibits/stage/surround.hpp"
#include "render/environment.hpp"

namespace vitrine::exhibits {
namespace {

// The sky, and a ring of soft lights that keep both sides of a surface readable from all round.
glm::vec3 dusk_radiance(const glm::vec3& direction) {
  const float bearing = std::atan2(direction.x, direction.z);
  const float soft_box = glm::smoothstep(0.55F, 0.9F, std::cos(3 * bearing + 0.9F)) *
                         (1 - glm::smoothstep(0.08F, 0.2F, std::abs(direction.y - 0.6F)));
  const float from_floor = glm::smoothstep(0.05F, 0.6F, -direction.y);
  return sky_color(direction) * 1.5F + glm::vec3(0.1F, 0.105F, 0.125F) * (1 + 1.3F * from_floor) +
         glm::vec3(0.9F, 0.95F, 1.08F) * (2.0F * soft_box);
}

// The sky on a box so large that the stage is a point in it.
render::Panorama sky_panorama() {
  constexpr int columns = 24;
  constexpr int rows = 48;
  constexpr float distance = 5000;
  const Outline corners = outline_of({.size = glm::vec2(2)});
  render::Image image{4 * columns, rows, render::PixelFormat::linear8,
                      std::vector<std::uint8_t>(4UL * 4 * columns * rows)};
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const glm::vec3 foot = glm::mix(corners.at(x / columns), corners.at((x / columns + 1) % 4),
                                      (static_cast<float>(x % columns) + 0.5F) / columns);
      // Honed stone smears its reflection up and down.
      glm::vec3 sum{0};
      for (const float stretch : {0.4F, 0.6F, 0.85F, 1.2F}) {
        const float height = stretch * (static_cast<float>(y) + 0.5F) / rows;
        sum += sky_color(glm::normalize(foot + glm::vec3(0, height, 0)));
      }
      render::encode_light(image, x, y, sum / 4.0F);
    }
  }
  return {render::share(std::move(image), 1), glm::vec2(distance), distance};
}

// The terrace's retaining walls, for an orbit that looks on from outside. They fade into the haze.
StagePiece terrace_sides(const Outline& outline) {
  render::Mesh mesh;
  for (std::uint32_t corner = 0; corner < 4; ++corner) {
    mesh.positions.insert(mesh.positions.end(),
                          {outline.at(corner), outline.at(corner) - glm::vec3(0, 9, 0)});
    mesh.colors.insert(mesh.colors.end(),
                       {{0.016F, 0.017F, 0.028F, 1}, {sky_color({0, -0.6F, 0.8F}), 1}});
    const std::uint32_t here = 2 * corner;
    const std::uint32_t next = (here + 2) % 8;
    mesh.indices.insert(mesh.indices.end(), {here, next, next + 1, here, next + 1, here + 1});
  }
  const render::Material unlit{.shading = render::Shading::unlit};
  return {{{render::share(std::move(mesh)), render::share(unlit)}}};
}

}  // namespace

AmbientFunction dusk_ambient(const StagePlan& plan) {
  std::vector<UprightBox> kerbs{{.half_size = {plan.floor_size.x / 2, 0, plan.floor_size.y / 2}}};
  for (const Furniture& thing : plan.furniture) {
    if (thing.kind == FurnitureKind::well) {
      kerbs.push_back({{thing.position.x, 0, thing.position.y},
                       {thing.size.x / 2, 0, thing.size.y / 2},
                       front_at(thing.yaw)});
    }
  }
  return [kerbs](const glm::vec3& point, const glm::vec3& normal) {
    glm::vec3 light =
        glm::vec3(0.36F, 0.38F, 0.48F) * (0.85F + 0.15F * normal.y + 0.08F * normal.x);
    // The strips of light in the kerbs spill on what is beside them.
    for (const UprightBox& kerb : kerbs) {
      const glm::vec3 beyond = glm::abs(kerb.unturned(point - kerb.centre)) - kerb.half_size;
      const glm::vec2 outside = glm::max(glm::vec2(beyond.x, beyond.z), 0.0F);
      const float inside = std::min(std::max(beyond.x, beyond.z), 0.0F);
      const float squared = glm::dot(outside, outside) + inside * inside + point.y * point.y;
      light += glm::vec3(1.0F, 0.68F, 0.36F) * (2.2F / (1 + 36 * squared));
    }
    return light;
  };
}

Stage build_dusk(const StagePlan& plan, const LightField& light, JobSystem& jobs) {
  // The same for every scene, so changing scene makes it only once.
  static const auto evening = std::make_shared<const render::Environment>(
      render::Environment{.ambient = render::prepare_ambient_light(dusk_radiance),
                          .key_light = {0.85F, 0.81F, 0.74F},
                          .panorama = sky_panorama(),
                          .backdrop = sky_backdrop()});
  const render::Material slate{
      .base_color = {0.06F, 0.062F, 0.068F, 1}, .coordinate_lines = 1.3F, .sheen = 0.36F};
  return {{build_floor(plan, light, slate, {1, 1}, jobs), build_railing(floor_outline(plan)),
           terrace_sides(floor_outline(plan))},
          evening};
}

}  // namespace vitrine::exhibits
