#include "shell/xr/controller_model.hpp"

#include <algorithm>
#include <array>
#include <numbers>

#include <glm/gtc/matrix_transform.hpp>

#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::shell::xr {
namespace {

const glm::mat4 unmoved{1};
constexpr float fading_ray_length = 2.5F;
constexpr float head_along_grip = -0.052F;

render::Mesh turned(std::initializer_list<glm::vec2> profile) {
  return render::lathe_mesh({profile.begin(), profile.size()}, 32);
}

// Lays a turned shape's axis along -Z, the way that poses point.
glm::mat4 pointing_forward() {
  return glm::rotate(unmoved, -std::numbers::pi_v<float> / 2, {1, 0, 0});
}

render::Part part_of(render::Mesh mesh, const render::Material& material,
                     const glm::mat4& transform = unmoved) {
  return {render::share(std::move(mesh)), render::share(material), transform};
}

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

void add_part(render::DrawList& list, const render::Part& part, const glm::mat4& place,
              const glm::vec4& tint = glm::vec4(1)) {
  list.world.push_back({.part = {part.mesh, part.material, place * part.transform}, .tint = tint});
}

}  // namespace

ControllerModel::ControllerModel() {
  const render::Material shell{.base_color = render::srgb(0xD9D7D2), .roughness = 0.42F};
  const render::Material gloss{.base_color = render::srgb(0x1D1F24), .roughness = 0.25F};
  const render::Material rubber{.base_color = render::srgb(0x3A3D44), .roughness = 0.7F};
  const render::Material light{.shading = render::Shading::unlit,
                               .base_color = render::srgb(render::accent_rgb)};
  render::Material beam = light;
  beam.alpha_mode = render::AlphaMode::blend;

  // clang-format off
  handle_ = part_of(turned({{0, -0.062F}, {0.007F, -0.0605F}, {0.0115F, -0.056F},
                            {0.0138F, -0.048F}, {0.0165F, -0.02F}, {0.0175F, 0.005F},
                            {0.0165F, 0.028F}, {0.013F, 0.044F}, {0, 0.052F}}),
                    shell, glm::scale(pointing_forward(), {1, 1, 0.86F}));
  head_ = part_of(turned({{0, -0.017F}, {0.012F, -0.015F}, {0.022F, -0.008F}, {0.028F, 0.002F},
                          {0.0298F, 0.010F}, {0.0292F, 0.0145F}, {0.027F, 0.0165F}}), shell);
  ring_ = part_of(turned({{0.027F, 0.0165F}, {0.025F, 0.0172F}}), light);
  face_ = part_of(turned({{0.025F, 0.0172F}, {0.015F, 0.0186F}, {0, 0.0192F}}), gloss);
  stick_ = part_of(turned({{0.008F, 0.006F}, {0.006F, 0.0095F}, {0.003F, 0.011F}, {0.003F, 0.015F},
                           {0.003F, 0.015F}, {0.0078F, 0.016F}, {0.0085F, 0.018F},
                           {0.007F, 0.0196F}, {0, 0.0186F}}), rubber);
  // clang-format on
  trigger_ = part_of(render::box_mesh({0.015F, 0.024F, 0.009F}, 0.004F), rubber,
                     glm::translate(unmoved, {0, -0.011F, 0}));

  ray_ = part_of(beam_mesh({0.9F, 0.75F, 0.6F, 0.6F, 0.75F}), beam, pointing_forward());
  fading_ray_ = part_of(beam_mesh({0.9F, 0.6F, 0.3F, 0.1F, 0}), beam, pointing_forward());
  dot_ = part_of(render::sphere_mesh(1, 16), light);
  dot_outline_ = part_of(inside_out(render::sphere_mesh(1.4F, 16)),
                         {.shading = render::Shading::unlit, .base_color = gloss.base_color});
}

void ControllerModel::draw(render::DrawList& list, const ControllerInput& controller,
                           const glm::mat4& world_from_play_area, const RayEnd& end) const {
  if (!controller.aim) {
    return;
  }
  const glm::mat4 aim = world_from_play_area * controller.aim->matrix();
  const glm::mat4 grip = world_from_play_area * controller.grip.value_or(*controller.aim).matrix();

  // The handle lies in the fist and the head faces along the ray, so that one model matches both a
  // straight wand and a pistol grip.
  glm::mat4 head = aim;
  head[3] = grip * glm::vec4(0, 0, head_along_grip, 1);
  add_part(list, handle_, grip);
  add_part(list, head_, head);
  add_part(list, face_, head);
  add_part(list, ring_, head, glm::vec4(glm::vec3(end.clickable ? 1.0F : 0.45F), 1));

  glm::mat4 stick = glm::translate(head, {0, 0.011F, -0.002F});
  stick = glm::rotate(stick, -0.4F * controller.stick.y, {1, 0, 0});
  add_part(list, stick_, glm::rotate(stick, -0.4F * controller.stick.x, {0, 0, 1}));
  const glm::mat4 hinge = glm::translate(head, {0, -0.004F, -0.017F});
  add_part(list, trigger_, glm::rotate(hinge, 0.45F - 0.5F * controller.trigger, {1, 0, 0}));

  draw_ray(list, aim, end, controller.trigger);
}

void ControllerModel::draw_ray(render::DrawList& list, const glm::mat4& aim, const RayEnd& end,
                               float trigger) const {
  const float length = end.distance.value_or(fading_ray_length);
  if (length < 0.01F) {
    return;
  }
  add_part(list, end.distance ? ray_ : fading_ray_, glm::scale(aim, {1, 1, length}),
           {1, 1, 1, end.clickable ? 1.0F : 0.6F});
  if (end.distance) {
    // The dot keeps its apparent size, and tightens as the trigger is pulled. It rests in front of
    // the surface, so that its outline shows against a pale wall.
    const float radius =
        (0.002F + 0.004F * length) * (end.clickable ? 1.3F : 1.0F) * (1 - 0.3F * trigger);
    const glm::mat4 dot =
        glm::scale(glm::translate(aim, {0, 0, 1.4F * radius - length}), glm::vec3(radius));
    add_part(list, dot_outline_, dot);
    add_part(list, dot_, dot);
  }
}

}  // namespace vitrine::shell::xr
