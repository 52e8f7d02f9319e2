#include "exhibits/surface/panels/icon_button.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/surface/drawing/legibility.hpp"
#include "exhibits/widgets/plate.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

/// Pointing along +X.
render::Part wedge(const glm::vec3& centre, const glm::vec2& size, const glm::vec4& color) {
  render::Part part = plate(centre, size, 0, color);
  const glm::vec2 half = size / 2.0F;
  part.mesh = render::share(
      render::Mesh{.positions = {{-half.x, -half.y, 0}, {half.x, 0, 0}, {-half.x, half.y, 0}},
                   .indices = {0, 1, 2}});
  return part;
}

}  // namespace

IconButton::IconButton(const WidgetSite& site, Icon icon)
    : Widget(site, Touch::button), icon_(icon) {
  node().pick_shapes = {
      plate({0, 0, 0.12F * site.text_size}, glm::vec2(control_height * site.text_size), 0, {})};
  draw();
}

bool IconButton::clicked(const pointers::PointerEvent& event) {
  if (!is_target_of(event)) {
    return false;
  }
  follow_grip(event);
  node().highlight = gripped() ? 1 : 0;
  return event.action == pointers::PointerAction::click;
}

void IconButton::show(Icon icon, bool lit) {
  if (icon != icon_ || lit != lit_) {
    icon_ = icon;
    lit_ = lit;
    draw();
  }
}

void IconButton::draw() const {
  const float em = site().text_size;
  const Palette palette = palette_of(site().theme);
  const glm::vec4 ink =
      lit_ ? render::srgb(site().theme == Theme::dark ? render::accent_rgb
                                                      : render::accent_on_light_rgb)
           : palette.quiet_ink;
  const float z = 0.1F * em;
  std::vector<render::Part> parts;
  if (icon_ == Icon::play) {
    parts = {wedge({0.08F * em, 0, z}, glm::vec2(0.62F, 0.7F) * em, ink)};
  } else if (icon_ == Icon::pause) {
    parts = {plate({-0.18F * em, 0, z}, glm::vec2(0.2F, 0.66F) * em, 0, ink),
             plate({0.18F * em, 0, z}, glm::vec2(0.2F, 0.66F) * em, 0, ink)};
  } else {
    parts = {plate({-0.17F * em, 0, z}, glm::vec2(0.66F, 0.27F) * em, 0, ink),
             wedge({0.38F * em, 0, z}, glm::vec2(0.3F, 0.27F) * em, ink)};
    for (render::Part& part : parts) {
      part.transform = glm::rotate(glm::mat4(1), glm::radians(-135.0F), {0, 0, 1}) * part.transform;
    }
  }
  parts.push_back(plate({0, 0, 0.05F * em}, glm::vec2(1.6F * em), 0.8F * em,
                        glm::mix(palette.ground, palette.rule, 0.5F)));
  for (render::Part& part : parts) {
    part.transform[3].x -= 0.25F * em;  // clear of the board's edge
  }
  node().parts = std::move(parts);
}

}  // namespace vitrine::exhibits
