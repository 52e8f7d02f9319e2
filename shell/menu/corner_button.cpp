#include "shell/menu/corner_button.hpp"

#include "shell/layers/layer_places.hpp"
#include "shell/menu/board.hpp"

namespace vitrine::shell {

bool is_in_corner(glm::vec2 pixel, const Screen& screen, float buttons) {
  const float reach = buttons * corner_button_side * screen.scale;
  return pixel.x > screen.size.x - reach && pixel.y < reach;
}

Canvas corner_button_face(const Screen& screen) {
  const float point = screen.scale;
  const float half = corner_button_side * point / 2;
  const glm::vec2 middle(screen.size.x - half, half);
  Canvas face;
  face.add_panel(middle - 22 * point, glm::vec2(44 * point), overlay_colors::ground, 12 * point);
  for (const float row : {-8.0F, -1.0F, 6.0F}) {
    face.add_panel(middle + glm::vec2(-10, row) * point, glm::vec2(20, 2) * point,
                   overlay_colors::ink, point);
  }
  return face;
}

void CornerButton::offer(const std::optional<Screen>& screen) {
  offered_ = screen.has_value();
  if (screen && *screen != screen_) {
    screen_ = *screen;
    face_ = corner_button_face(screen_);
  }
}

float CornerButton::share_of_height() const {
  return offered_ ? corner_button_side * screen_.scale / screen_.size.y : 0;
}

std::optional<pointers::Hit> CornerButton::pick(const pointers::Ray& ray,
                                                const std::optional<pointers::Hit>& behind) const {
  if (!offered_) {
    return behind;
  }
  const glm::vec4 clip = render::clip_from_world(view_) * glm::vec4(ray.direction, 0);
  if (clip.w <= 0 ||
      !is_in_corner((glm::vec2(clip) / clip.w + 1.0F) * screen_.size / 2.0F, screen_)) {
    return behind;
  }
  return pointers::Hit{Board::first_target(corner_button_serial), view_.near_plane,
                       ray.at(view_.near_plane)};
}

bool CornerButton::handle(const pointers::PointerEvent& event) {
  const bool is_own = Board::has_serial(event.target(), corner_button_serial);
  if (is_own && event.action == pointers::PointerAction::press) {
    menu_.toggle();
  }
  return is_own;
}

void CornerButton::draw(render::DrawList& list) const {
  face_.draw(list, offered_ ? 0.85F : 0);
}

}  // namespace vitrine::shell
