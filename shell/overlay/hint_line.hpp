#pragma once

#include <string>

#include "shell/overlay/canvas.hpp"

namespace vitrine::shell {

/// One line at the foot of the screen that stays a few seconds and fades.
class HintLine {
 public:
  void show(std::string text);
  void advance(double seconds) { age_ += seconds; }
  void draw(const exhibits::Typesetter& typesetter, const Screen& screen, render::DrawList& list);

 private:
  std::string text_;
  double age_ = 0;
  Screen made_for_;
  Canvas canvas_;
};

}  // namespace vitrine::shell
