#pragma once

#include "shell/overlay/canvas.hpp"

namespace vitrine::shell {

/// A faint dot in the middle of the screen, which a ring joins over anything that can be clicked.
class Reticle {
 public:
  void advance(double seconds, bool over_something);
  void draw(const Screen& screen, glm::vec2 off_centre, render::DrawList& list);

 private:
  Screen made_for_;
  Canvas dot_;
  Canvas ring_;
  float ring_opacity_ = 0;
};

}  // namespace vitrine::shell
