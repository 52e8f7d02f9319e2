#pragma once

#include <optional>

#include "render/draw_list.hpp"
#include "shell/input.hpp"

namespace vitrine::shell::xr {

/// What a controller's ray has met.
struct RayEnd {
  std::optional<float> distance;  // in metres; without it the ray fades into the air
  bool clickable = false;
};

/// The look of a controller and its ray. Keep one, since it holds the meshes.
class ControllerModel {
 public:
  ControllerModel();

  /// Adds the controller at its grip pose and the ray from its aim pose, if it is tracked.
  void draw(render::DrawList& list, const ControllerInput& controller,
            const glm::mat4& world_from_play_area, const RayEnd& end) const;

 private:
  void draw_ray(render::DrawList& list, const glm::mat4& aim, const RayEnd& end,
                float trigger) const;

  render::Part handle_;
  render::Part head_;
  render::Part face_;
  render::Part ring_;
  render::Part stick_;
  render::Part trigger_;
  render::Part ray_;
  render::Part fading_ray_;
  render::Part dot_;
  render::Part dot_outline_;
};

}  // namespace vitrine::shell::xr
