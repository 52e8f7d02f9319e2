#include "packaging/compat/shell/overlay/menu_button.hpp"

#include "shell/menu/corner_button.hpp"

namespace vitrine::shell {

bool MenuButton::take_mouse(MouseInput& mouse, const Screen& screen) {
  const bool free = mouse.position && !mouse.captured;
  under_cursor_ = free && is_in_corner(*mouse.position, screen);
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
    if (touch.landed && is_in_corner(*touch.position, screen)) {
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
    sheet_ = corner_button_face(screen);
  }
  sheet_.draw(list, 0.85F);
}

}  // namespace vitrine::shell
