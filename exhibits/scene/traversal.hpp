#pragma once

#include "exhibits/scene/scene_tree.hpp"

namespace vitrine::exhibits {

/// What holds for a node once all its ancestors have had their say.
struct Resolved {
  glm::mat4 world_from_node{1};
  glm::vec4 tint{1};
  float highlight = 0;
  glm::vec3 to_key_light = render::Draw().to_key_light;
  Touch touch = Touch::block;
  NodeId target;    // the node that stated `touch`
  float speck = 0;  // the size, at its root, of what is too small to draw
  const glm::mat2x3* screen_axes = nullptr;
};

/// Adds a node's say to `state`. False if `eye` is not shown the node.
bool resolve(const Node& node, NodeId id, const glm::vec3& eye, Resolved& state);

/// Visits, parents first, every node from `id` down that `eye` is shown.
template <typename Visit>
void for_each_shown_from(const SceneTree& tree, NodeId id, Resolved state, const glm::vec3& eye,
                         const Visit& visit) {
  const Node& node = tree[id];
  if (resolve(node, id, eye, state)) {
    visit(node, state);
    for (const NodeId child : tree.children(id)) {
      for_each_shown_from(tree, child, state, eye, visit);
    }
  }
}

/// Visits every node that `eye` is shown, root by root. Drawing and picking resolve nodes alike, so
/// what is picked is what is seen.
template <typename Visit>
void for_each_shown(const SceneTree& tree, const glm::vec3& eye, const Visit& visit) {
  for (const NodeId root : tree.roots()) {
    for_each_shown_from(tree, root, {}, eye, visit);
  }
}

}  // namespace vitrine::exhibits
