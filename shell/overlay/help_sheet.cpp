#include "shell/overlay/help_sheet.hpp"

#include <algorithm>

namespace vitrine::shell {

Canvas help_sheet(const exhibits::Typesetter& typesetter, const Screen& screen,
                  std::span<const Control> controls, const exhibits::Prompts& prompts) {
  const float point = screen.scale;
  const float margin = 28 * point;
  const float gutter = 24 * point;
  const float row_height = 25 * point;
  const float heading_height = 44 * point;

  std::vector<std::pair<exhibits::TextBlock, exhibits::TextBlock>> rows;
  float keys_width = 0;
  float effects_width = 0;
  for (const Control& control : controls) {
    const auto& [keys, effect] = rows.emplace_back(
        typesetter.set(control.keys, {.size = 15 * point, .color = overlay_colors::accent}),
        typesetter.set(control.effect, {.size = 15 * point, .color = overlay_colors::ink}));
    keys_width = std::max(keys_width, keys.extent.size.x);
    effects_width = std::max(effects_width, effect.extent.size.x);
  }

  const glm::vec2 size(
      keys_width + gutter + effects_width + 2 * margin,
      heading_height + row_height * static_cast<float>(rows.size()) + 1.6F * margin);
  // Text that is asked to be large is still no use off the screen.
  if (const glm::vec2 room = screen.size / size; std::min(room.x, room.y) < 1) {
    return help_sheet(typesetter, {screen.size, 0.97F * point * std::min(room.x, room.y)}, controls,
                      prompts);
  }
  const glm::vec2 corner = (screen.size - size) / 2.0F;
  Canvas canvas;
  canvas.add_panel(corner, size, overlay_colors::ground, 10 * point);
  float top = corner.y + 0.8F * margin;
  const auto add = [&](const exhibits::TextBlock& text, float indent) {
    const float left =
        prompts.right_to_left() ? size.x - margin - indent - text.extent.size.x : margin + indent;
    canvas.add_text(text, {corner.x + left, top});
  };
  add(typesetter.set(prompts("Controls"), {.size = 22 * point, .color = overlay_colors::ink},
                     {.face = exhibits::Typeface::serif}),
      0);
  top += heading_height;
  for (const auto& [keys, effect] : rows) {
    add(keys, 0);
    add(effect, keys_width + gutter);
    top += row_height;
  }
  return canvas;
}

}  // namespace vitrine::shell
