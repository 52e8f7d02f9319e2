#include <algorithm>

#include "exhibits/base/async_job.hpp"
#include "exhibits/stage/floor.hpp"
#include "exhibits/stage/gallery/ceiling.hpp"
#include "exhibits/stage/gallery/timber.hpp"
#include "exhibits/stage/gallery/walls.hpp"
#include "exhibits/stage/surround.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

// A typical room as a piece in it sees it: boards below, pools and pictures round it, a laylight
// and lamps above. It is what polished things reflect, so it has edges and contrast.
glm::vec3 gallery_radiance(const glm::vec3& direction) {
  const float bearing = std::atan2(direction.x, direction.z);
  const float y = direction.y;
  const float bay = std::cos(7 * bearing + 1);
  const float pool =
      glm::smoothstep(-0.6F, 0.7F, bay) * (1 - glm::smoothstep(0.12F, 0.42F, std::abs(y - 0.06F)));
  const float picture =
      glm::smoothstep(0.55F, 0.7F, bay) * (1 - glm::smoothstep(0.09F, 0.12F, std::abs(y - 0.04F)));
  glm::vec3 light = glm::vec3(1, 0.97F, 0.92F) * (0.36F + 0.45F * pool) * (1 - 0.85F * picture);
  light = glm::mix(light, glm::vec3(0.17F, 0.135F, 0.105F), glm::smoothstep(0.2F, 0.26F, -y));
  light = glm::mix(light, glm::vec3(0.2F), glm::smoothstep(0.42F, 0.5F, y));
  if (y > 0.5F) {
    const glm::vec2 overhead = glm::abs(glm::vec2(direction.x, direction.z) / y);
    const glm::vec2 within =
        1.0F - glm::smoothstep(glm::vec2(0.8F, 0.26F), glm::vec2(0.9F, 0.32F), overhead);
    light += glm::vec3(0.95F, 0.98F, 1.04F) * (1.7F * within.x * within.y);
    const glm::vec2 from_lamp{std::asin(std::sin(2.5F * bearing + 0.6F)) * 0.3F,
                              (y - 0.62F) * 1.3F};
    light += glm::vec3(1, 0.93F, 0.82F) *
             (8 * (1 - glm::smoothstep(0.04F, 0.085F, glm::length(from_lamp))));
  }
  return light;
}

}  // namespace

glm::vec3 gallery_light(const glm::vec3& point, const glm::vec3& normal, const glm::vec2& to_walls,
                        float ceiling) {
  constexpr glm::vec3 from_above{0.7F, 0.7F, 0.71F};
  constexpr glm::vec3 from_aside{0.78F, 0.762F, 0.735F};
  constexpr glm::vec3 from_below{0.8F, 0.78F, 0.75F};
  glm::vec3 light =
      glm::mix(from_aside, normal.y > 0 ? from_above : from_below, std::abs(normal.y));
  // The laylights are long and narrow, so the faces of a box differ; the boards warm what is low.
  light *= 1 - 0.1F * normal.x * normal.x + 0.04F * normal.x;
  const float low = (1 - std::abs(normal.y)) / (1 + 2 * point.y * point.y);
  light *= 1.0F - glm::vec3(0.06F, 0.11F, 0.17F) * low;

  // Corners darken: a narrow crease within a wide, faint shade.
  const glm::vec3 gaps =
      glm::max(glm::vec3(to_walls.x, std::min(point.y, ceiling - point.y), to_walls.y), 0.0F);
  const glm::vec3 crease = 0.14F / (1.0F + gaps * 14.0F);
  const glm::vec3 spans{gaps.x, ceiling - point.y, gaps.z};
  const glm::vec3 shade = glm::vec3(0.22F, 0.28F, 0.22F) / (1.0F + spans * (1.0F + spans));
  const glm::vec3 open = 1.0F - (crease + shade) * (1.0F - normal * normal);
  return light * (open.x * open.y * open.z);
}

AmbientFunction gallery_ambient(const StagePlan& plan) {
  return [half = plan.floor_size / 2.0F, ceiling = ceiling_height(plan)](const glm::vec3& point,
                                                                         const glm::vec3& normal) {
    return gallery_light(point, normal, half - glm::abs(glm::vec2(point.x, point.z)), ceiling);
  };
}

render::Environment gallery_environment() {
  static const render::AmbientLight ambient = render::prepare_ambient_light(gallery_radiance);
  return {
      .ambient = ambient, .key_light = {0.86F, 0.82F, 0.75F}, .background = render::srgb(0x2B2927)};
}

Stage build_gallery(const StagePlan& plan, const LightField& light, JobSystem& jobs) {
  AsyncJob<render::Environment> prepared(jobs, JobPriority::normal, gallery_environment);
  Stage stage{build_ceiling(plan, light, jobs)};
  stage.pieces.push_back(build_floor(plan, light, timber_finish(), timber_repeat, jobs));
  LightField on_walls = light;
  on_walls.wall_paint = plan.wall_color;
  std::ranges::move(build_walls(plan, on_walls, jobs), std::back_inserter(stage.pieces));
  render::Environment environment = prepared.get();
  environment.panorama = wall_panorama(plan, on_walls);
  stage.environment = std::make_shared<render::Environment>(std::move(environment));
  return stage;
}

}  // namespace vitrine::exhibits
