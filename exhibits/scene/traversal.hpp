#pragma once

#include <functional>

#include "exhibits/scene/scene_tree.hpp"

namespace vitrine::exhibits {

/// What holds for a node once all its ancestors have had their say.
struct Resolved {
  glm::mat4 world_from_node{1};
  glm::vec4 tint{1};
  float highlight = 0;
  glm::vec3 to_key_light = render::Draw().to_key_light;
  Touch touch = Touch::block;
  NodeId target;  // the node that stated `touch`
};

/// Visits, parents first, every node that `eye` is shown. Drawing and picking both go through here,
/// so what is picked is what is seen.
void for_each_shown(const SceneTree& tree, const glm::vec3& eye,
                    const std::function<void(const Node&, const Resolved&)>& visit);

}  // namespace vitrine::exhibits
