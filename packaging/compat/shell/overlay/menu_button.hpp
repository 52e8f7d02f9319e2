#pragma once

#include "shell/input/input.hpp"
#include "shell/overlay/canvas.hpp"

namespace vitrine::shell {

/// A button in the top right corner, for a visitor who has only fingers or a mouse.
class MenuButton {
 public:
  /// Takes the fingers that land on it out of `touches`, and says whether one has just landed.
  bool take_touches(std::vector<Touch>& touches, const Screen& screen);
  /// Keeps a press on it from the visit, and says whether one has just begun.
  bool take_mouse(MouseInput& mouse, const Screen& screen);
  bool under_cursor() const { return under_cursor_; }
  bool near_cursor() const { return near_cursor_; }

  void draw(const Screen& screen, render::DrawList& list);

 private:
  std::optional<std::int64_t> finger_;
  bool under_cursor_ = false;
  bool near_cursor_ = false;
  bool mouse_down_ = false;
  bool holds_mouse_ = false;
  Screen made_for_;
  Canvas sheet_;
};

}  // namespace vitrine::shell
