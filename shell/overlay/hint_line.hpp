#pragma once

#include <string>

#include "shell/overlay/canvas.hpp"

namespace vitrine::shell {

/// One line at the foot of the screen that stays a few seconds and fades.
class HintLine {
 public:
  void show(std::string text);
  void advance(double seconds) { age_ += seconds; }
  /// It rises above a bottom corner that it would reach into, given as shares of the screen.
  void keep_clear_of(glm::vec2 corner) { corner_ = corner; }
  void draw(const exhibits::Typesetter& typesetter, const Screen& screen, render::DrawList& list);

 private:
  std::string text_;
  double age_ = 0;
  glm::vec2 corner_{0};
  float width_ = 0;
  Screen made_for_;
  Canvas canvas_;
};

}  // namespace vitrine::shell
