#include "shell/overlay/mark.hpp"

#include <algorithm>

namespace vitrine::shell {
namespace {

void add_outline(Canvas& canvas, glm::vec2 inside, float thickness, const glm::vec4& color) {
  const glm::vec2 corner = -inside / 2.0F - thickness;
  const glm::vec2 outside = inside + 2 * thickness;
  canvas.add_panel(corner, {outside.x, thickness}, color);
  canvas.add_panel(corner, {thickness, outside.y}, color);
  canvas.add_panel({corner.x, inside.y / 2}, {outside.x, thickness}, color);
  canvas.add_panel({inside.x / 2, corner.y}, {thickness, outside.y}, color);
}

}  // namespace

void Mark::draw(const exhibits::ControlPlace& place, const render::View& view, const Screen& screen,
                render::DrawList& list) {
  const glm::mat4 clip_from_box = render::clip_from_world(view) * place.world_from_box;
  render::Box shown;
  for (unsigned corner = 0; corner < 8; ++corner) {
    const glm::bvec3 high((corner & 1U) != 0, (corner & 2U) != 0, (corner & 4U) != 0);
    const glm::vec4 clip =
        clip_from_box * glm::vec4(glm::mix(place.box.min, place.box.max, high), 1);
    if (clip.w <= 0) {
      return;
    }
    const glm::vec2 within = glm::clamp(glm::vec2(clip) / clip.w, -0.98F, 0.98F);
    shown.include(glm::vec3((within + 1.0F) * screen.size / 2.0F, 0));
  }
  const float point = std::max(screen.scale, 1.0F);
  const glm::vec2 size = glm::round(glm::vec2(shown.size()) / 2.0F + point) * 2.0F;
  if (made_for_ != screen || size_ != size) {
    made_for_ = screen;
    size_ = size;
    // Light within dark shows on any ground, and does not rest on colour.
    frame_ = {};
    add_outline(frame_, size - 2 * point, 4 * point, overlay_colors::ground);
    add_outline(frame_, size, 2 * point, overlay_colors::ink);
  }
  frame_.draw(list, 1, glm::round(glm::vec2(shown.centre())));
}

}  // namespace vitrine::shell
