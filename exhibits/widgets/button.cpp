#include "exhibits/widgets/button.hpp"

#include "exhibits/widgets/plate.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

// In text sizes.
constexpr float button_margin = 0.17F;
constexpr float label_inset = 0.6F;
constexpr float smallest_label = 0.1F;
constexpr float toggle_box_room = 1.15F;

float room_beside_label(ButtonLook look) {
  return 2 * label_inset + (look == ButtonLook::toggle ? toggle_box_room : 0);
}

}  // namespace

Button::Button(const WidgetSite& site, std::string label, float width, ButtonLook look)
    : Widget(site, Touch::button), label_(std::move(label)), width_(width), look_(look) {
  node().pick_shapes = {plate({0, 0, 0.1F * site.text_size}, size(), 0, {})};
  draw();
}

float Button::natural_width(const Typesetter& typesetter, std::string_view label, float text_size,
                            ButtonLook look) {
  return typesetter.measure(label, {.size = text_size}).size.x +
         (room_beside_label(look) + 0.1F) * text_size;
}

bool Button::clicked(const pointers::PointerEvent& event) {
  if (!is_target_of(event)) {
    return false;
  }
  follow_grip(event);
  node().highlight = gripped() ? 1 : 0;
  return event.action == pointers::PointerAction::click;
}

void Button::set_label(const std::string& label) {
  if (label != label_) {
    label_ = label;
    draw();
  }
}

void Button::set_selected(bool selected) {
  if (selected != selected_) {
    selected_ = selected;
    draw();
  }
}

void Button::draw() const {
  const float em = site().text_size;
  const Palette palette = palette_of(site().theme);
  const glm::vec4 accent = render::srgb(render::accent_rgb);
  const bool is_toggle = look_ == ButtonLook::toggle;
  const bool filled = selected_ && !is_toggle;
  const glm::vec4 face = filled ? accent : glm::mix(palette.ground, palette.rule, 0.5F);
  std::vector parts{plate({0, 0, 0.05F * em}, size() - 2 * button_margin * em, 0.4F * em, face)};
  if (is_toggle) {
    const glm::vec3 box((label_inset + 0.42F) * em - width_ / 2, 0, 0.08F * em);
    parts.push_back(
        plate(box, glm::vec2(0.8F * em), 0.2F * em, selected_ ? accent : palette.quiet_ink));
    if (!selected_) {
      parts.push_back(
          plate(box + glm::vec3(0, 0, 0.02F * em), glm::vec2(0.62F * em), 0.12F * em, face));
    }
  }
  TextLayout layout{.size = em,
                    .color = filled ? palette_of(Theme::light).ink : palette.ink,
                    .width = width_ - room_beside_label(look_) * em,
                    .max_height = 2.1F * em,
                    .align = is_toggle ? Align::start : Align::centre,
                    .anchor = {1, 0.5F},
                    .line_spacing = 1.02F};
  TextBlock label = site().typesetter.set(label_, layout);
  while (label.extent.shortened && layout.size > smallest_label * em) {
    layout.size *= 0.85F;
    label = site().typesetter.set(label_, layout);
  }
  append_text(parts, label, {width_ / 2 - label_inset * em, 0, 0.05F * em});
  node().parts = std::move(parts);
}

}  // namespace vitrine::exhibits
