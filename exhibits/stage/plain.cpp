#include <cmath>

#include <glm/gtc/constants.hpp>

#include "exhibits/stage/surround.hpp"
#include "exhibits/text/card.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

// With the key light, a surface that faces the eye gives back its own colour.
glm::vec3 plain_radiance(const glm::vec3& direction) {
  return glm::vec3(0.58F + 0.16F * direction.y);
}

struct FloorRing {
  float radius;
  glm::vec4 color;
};

render::Mesh graded_disc(const glm::vec3& centre, std::initializer_list<FloorRing> rings) {
  constexpr std::uint32_t spokes = 48;
  render::Mesh mesh;
  for (const FloorRing& ring : rings) {
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    for (std::uint32_t spoke = 0; spoke < spokes; ++spoke) {
      const float angle = glm::two_pi<float>() * static_cast<float>(spoke) / spokes;
      mesh.positions.push_back(centre +
                               ring.radius * glm::vec3(std::sin(angle), 0, std::cos(angle)));
      mesh.colors.push_back(ring.color);
      if (first > 0) {
        const std::uint32_t here = first + spoke;
        const std::uint32_t next = first + (spoke + 1) % spokes;
        mesh.indices.insert(mesh.indices.end(),
                            {here - spokes, here, next, here - spokes, next, next - spokes});
      }
    }
  }
  return mesh;
}

// It fades into the background, and has a soft shadow under all that stands.
StagePiece quiet_floor(const StagePlan& plan, const glm::vec4& background) {
  const bool dark = plan.surround == Surround::plain_dark;
  const glm::vec4 color = render::srgb(dark ? 0x262C3C : 0xE9EAEC);
  const float radius = glm::length(plan.floor_size) / 2;
  render::Mesh stains;
  for (const Subject& subject : plan.subjects) {
    if (subject.kind == SubjectKind::standing) {
      const float reach = std::max(subject.size.x, subject.size.z) / 2;
      const glm::vec4 shade(0, 0, 0, dark ? 0.4F : 0.16F);
      render::append(stains, graded_disc({subject.centre.x, 0, subject.centre.z},
                                         {{0, shade},
                                          {0.55F * reach, 0.85F * shade},
                                          {0.9F * reach, 0.3F * shade},
                                          {1.3F * reach, glm::vec4(0)}}));
    }
  }
  const render::Material unlit{.shading = render::Shading::unlit};
  const render::Material stain{
      .shading = render::Shading::unlit, .alpha_mode = render::AlphaMode::blend, .decal = true};
  StagePiece floor{
      {{render::share(graded_disc({}, {{0, color}, {radius, color}, {4 * radius, background}})),
        render::share(unlit)}}};
  if (!stains.indices.empty()) {
    floor.parts.push_back({render::share(std::move(stains)), render::share(stain)});
  }
  return floor;
}

}  // namespace

AmbientFunction plain_ambient() {
  return [](const glm::vec3& /*point*/, const glm::vec3& normal) {
    return glm::vec3(0.62F + 0.14F * normal.y + 0.06F * normal.x);
  };
}

Stage build_plain(const StagePlan& plan) {
  static const render::AmbientLight ambient = render::prepare_ambient_light(plain_radiance);
  const glm::vec4 background =
      plan.surround == Surround::plain_dark ? palette_of(Theme::dark).ground : glm::vec4(1);
  return {{quiet_floor(plan, background)},
          std::make_shared<const render::Environment>(render::Environment{
              .ambient = ambient, .key_light = glm::vec3(0.5F), .background = background})};
}

}  // namespace vitrine::exhibits
