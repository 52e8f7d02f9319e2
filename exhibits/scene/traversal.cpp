#include "exhibits/scene/traversal.hpp"

#include <algorithm>

namespace vitrine::exhibits {
namespace {

glm::mat4 turned_to_eye(const glm::mat4& world, Billboard billboard, const glm::vec3& eye,
                        const glm::mat2x3* screen_axes) {
  glm::vec3 front = eye - glm::vec3(world[3]);
  if (billboard == Billboard::upright) {
    front.y = 0;
  }
  const glm::vec3 across = glm::cross(glm::vec3(0, 1, 0), front);
  if (glm::length(across) < 1e-6F) {
    return world;
  }
  const glm::vec3 z = glm::normalize(front);
  const glm::vec3 x = screen_axes != nullptr ? (*screen_axes)[0] : glm::normalize(across);
  const glm::vec3 y = screen_axes != nullptr ? (*screen_axes)[1] : glm::cross(z, x);
  return {glm::vec4(x * glm::length(world[0]), 0), glm::vec4(y * glm::length(world[1]), 0),
          glm::vec4(z * glm::length(world[2]), 0), world[3]};
}

}  // namespace

bool resolve(const Node& node, NodeId id, const glm::vec3& eye, Resolved& state) {
  if (node.detail_size < state.speck || !node.visible ||
      (node.cutaway && glm::dot(*node.cutaway, glm::vec4(eye, 1)) < 0)) {
    return false;
  }
  state.world_from_node *= node.transform;
  if (node.screen_axes) {
    state.screen_axes = &*node.screen_axes;
  }
  if (node.billboard != Billboard::none) {
    state.world_from_node =
        turned_to_eye(state.world_from_node, node.billboard, eye, state.screen_axes);
  }
  state.tint *= node.tint;
  state.highlight = std::max(state.highlight, node.highlight);
  state.to_key_light = node.to_key_light.value_or(state.to_key_light);
  if (node.touch != Touch::inherit) {
    state.touch = node.touch;
    state.target = id;
  }
  return true;
}

}  // namespace vitrine::exhibits
