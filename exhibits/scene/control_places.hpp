#pragma once

#include <vector>

#include "pointers/hit.hpp"
#include "render/box.hpp"

namespace vitrine::exhibits {

class SceneTree;

/// Where a button or a handle is, for pointers that step from one to the next.
struct ControlPlace {
  pointers::TargetId target = pointers::no_target;
  bool is_handle = false;
  glm::vec3 grip{0};  // in the world: where a press takes hold of it without moving it
  render::Box box;    // of all that can be pressed
  glm::mat4 world_from_box{1};
};

/// All that `eye` is shown, in the order of the tree. A handle with pick shapes is gripped by the
/// foremost part that it draws, as a slider is by its knob, and anything else by its middle.
std::vector<ControlPlace> control_places(const SceneTree& tree, const glm::vec3& eye);

}  // namespace vitrine::exhibits
