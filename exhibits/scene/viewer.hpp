#pragma once

#include "render/view.hpp"

namespace vitrine::exhibits {

/// How a scene is being looked at.
struct Viewer {
  bool in_headset = false;  // if so, the rest means nothing
  render::View view;        // centred
  float zoom = 1;           // by which the visitor has narrowed it
  float text_scale = 1;
  glm::vec2 bar{0};  // what is taken of the bottom right corner, as shares of the view
  bool gliding = false;
  bool holding = false;  // a control, which must stay where it is
  bool bare = false;     // for a picture without controls
};

}  // namespace vitrine::exhibits
