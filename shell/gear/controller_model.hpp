#pragma once

#include "render/draw_list.hpp"
#include "shell/input/input.hpp"

namespace vitrine::shell::xr {

/// The look of a controller. Keep one, since it holds the meshes.
class ControllerModel {
 public:
  ControllerModel();

  /// Adds the controller at its grip pose, if it is tracked. Its ring is `lit` over a target.
  void draw(render::DrawList& list, const ControllerInput& controller,
            const glm::mat4& world_from_play_area, bool lit) const;

 private:
  render::Part handle_;
  render::Part head_;
  render::Part face_;
  render::Part ring_;
  render::Part stick_;
  render::Part trigger_;
};

}  // namespace vitrine::shell::xr
