#include "shell/gear/ray_model.hpp"

#include <algorithm>

#include "shell/gear/parts.hpp"

namespace vitrine::shell::xr {
namespace {

// A beam one metre long with these opacities, evenly spaced. It widens, so that its far end is
// still a pixel or two across.
render::Mesh beam_mesh(std::initializer_list<float> opacities) {
  constexpr int sides = 8;
  std::vector<glm::vec2> profile;
  std::vector<glm::vec4> colors;
  for (const float opacity : opacities) {
    const float along =
        static_cast<float>(profile.size()) / static_cast<float>(opacities.size() - 1);
    profile.emplace_back(glm::mix(0.0012F, 0.004F, along), along);
    colors.insert(colors.end(), sides, {1, 1, 1, opacity});
  }
  render::Mesh mesh = render::lathe_mesh(profile, sides);
  mesh.colors = std::move(colors);
  return mesh;
}

// Only its far side is drawn, which rings whatever lies within it.
render::Mesh inside_out(render::Mesh mesh) {
  std::ranges::reverse(mesh.indices);
  return mesh;
}

}  // namespace

RayModel::RayModel() {
  const render::Material light = glowing(render::accent_rgb);
  render::Material beam = light;
  beam.alpha_mode = render::AlphaMode::blend;
  beam_ = part_of(beam_mesh({0.9F, 0.75F, 0.6F, 0.6F, 0.75F}), beam);
  fading_beam_ = part_of(beam_mesh({0.9F, 0.6F, 0.3F, 0.1F, 0}), beam);
  dot_ = part_of(render::sphere_mesh(1, 16), light);
  dot_outline_ = part_of(inside_out(render::sphere_mesh(1.4F, 16)), glowing(outline_rgb));
}

void RayModel::draw(render::DrawList& list, const pointers::Ray& ray, const RayEnd& end,
                    float squeeze, float gap) const {
  constexpr float fading_length = 2.5F;
  const float length = end.distance.value_or(fading_length);
  if (length > gap + 0.01F) {
    add_part(list, end.distance ? beam_ : fading_beam_,
             glm::scale(render::aligned_with(ray.at(gap), ray.direction), {1, length - gap, 1}),
             {1, 1, 1, end.clickable ? 1.0F : 0.6F});
  }
  if (end.distance) {
    // The dot keeps its apparent size, and tightens with the squeeze. It rests in front of the
    // surface, so that its outline shows against a pale wall.
    const float radius =
        (0.002F + 0.004F * length) * (end.clickable ? 1.3F : 1.0F) * (1 - 0.3F * squeeze);
    const glm::mat4 dot =
        glm::scale(glm::translate(glm::mat4(1), ray.at(length - 1.4F * radius)), glm::vec3(radius));
    add_part(list, dot_outline_, dot);
    add_part(list, dot_, dot);
  }
}

}  // namespace vitrine::shell::xr
