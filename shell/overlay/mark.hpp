#pragma once

#include "exhibits/scene/control_places.hpp"
#include "render/view.hpp"
#include "shell/overlay/canvas.hpp"

namespace vitrine::shell {

/// A frame round the control that keys or a gamepad have marked.
class Mark {
 public:
  void draw(const exhibits::ControlPlace& place, const render::View& view, const Screen& screen,
            render::DrawList& list);

 private:
  Screen made_for_;
  glm::vec2 size_{0};
  Canvas frame_;
};

}  // namespace vitrine::shell
