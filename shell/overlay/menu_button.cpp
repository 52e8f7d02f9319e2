#include "shell/overlay/menu_button.hpp"

namespace vitrine::shell {
namespace {

constexpr float menu_button_points = 64;  // with its margin, which takes touches too

bool is_in_corner(glm::vec2 position, const Screen& screen, float buttons) {
  const float reach = buttons * menu_button_points * screen.scale;
  return position.x > screen.size.x - reach && position.y < reach;
}

}  // namespace

bool MenuButton::take_mouse(MouseInput& mouse, const Screen& screen) {
  const bool free = mouse.position && !mouse.captured;
  under_cursor_ = free && is_in_corner(*mouse.position, screen, 1);
  near_cursor_ = free && is_in_corner(*mouse.position, screen, 3);
  const bool pressed = under_cursor_ && mouse.left && !mouse_down_;
  mouse_down_ = mouse.left;
  holds_mouse_ = pressed || (holds_mouse_ && mouse.left);
  mouse.left = mouse.left && !holds_mouse_;
  return pressed;
}

bool MenuButton::take_touches(std::vector<Touch>& touches, const Screen& screen) {
  bool pressed = false;
  std::vector<Touch> others;
  for (const Touch& touch : touches) {
    if (touch.landed && is_in_corner(*touch.position, screen, 1)) {
      finger_ = touch.finger;
      pressed = true;
    } else if (touch.finger != finger_) {
      others.push_back(touch);
    } else if (!touch.position) {
      finger_.reset();
    }
  }
  touches = std::move(others);
  return pressed;
}

void MenuButton::draw(const Screen& screen, render::DrawList& list) {
  if (made_for_ != screen) {
    made_for_ = screen;
    const float point = screen.scale;
    const float half = menu_button_points * point / 2;
    const glm::vec2 middle(screen.size.x - half, half);
    sheet_ = {};
    sheet_.add_panel(middle - 22 * point, glm::vec2(44 * point), overlay_colors::ground,
                     12 * point);
    for (const float row : {-8.0F, -1.0F, 6.0F}) {
      sheet_.add_panel(middle + glm::vec2(-10, row) * point, glm::vec2(20, 2) * point,
                       overlay_colors::ink, point);
    }
  }
  sheet_.draw(list, 0.85F);
}

}  // namespace vitrine::shell
