#include "shell/gear/controller_model.hpp"

#include "shell/gear/parts.hpp"

namespace vitrine::shell::xr {

ControllerModel::ControllerModel() {
  const render::Material shell{.base_color = render::srgb(0xD9D7D2), .roughness = 0.42F};
  const render::Material gloss{.base_color = render::srgb(0x1D1F24), .roughness = 0.25F};
  const render::Material rubber{.base_color = render::srgb(0x3A3D44), .roughness = 0.7F};
  const render::Material light = glowing(render::accent_rgb);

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
                     glm::translate(glm::mat4(1), {0, -0.011F, 0}));
}

void ControllerModel::draw(render::DrawList& list, const ControllerInput& controller,
                           const glm::mat4& world_from_play_area, bool lit) const {
  if (!controller.aim) {
    return;
  }
  const glm::mat4 aim = world_from_play_area * controller.aim->matrix();
  const glm::mat4 grip = world_from_play_area * controller.grip.value_or(*controller.aim).matrix();

  // The handle lies in the fist and the head faces along the ray, so that one model matches both a
  // straight wand and a pistol grip.
  constexpr float head_along_grip = -0.052F;
  glm::mat4 head = aim;
  head[3] = grip * glm::vec4(0, 0, head_along_grip, 1);
  add_part(list, handle_, grip);
  add_part(list, head_, head);
  add_part(list, face_, head);
  add_part(list, ring_, head, glm::vec4(glm::vec3(lit ? 1.0F : 0.45F), 1));

  glm::mat4 stick = glm::translate(head, {0, 0.011F, -0.002F});
  stick = glm::rotate(stick, -0.4F * controller.stick.y, {1, 0, 0});
  add_part(list, stick_, glm::rotate(stick, -0.4F * controller.stick.x, {0, 0, 1}));
  const glm::mat4 hinge = glm::translate(head, {0, -0.004F, -0.017F});
  add_part(list, trigger_, glm::rotate(hinge, 0.45F - 0.5F * controller.trigger, {1, 0, 0}));
}

}  // namespace vitrine::shell::xr
