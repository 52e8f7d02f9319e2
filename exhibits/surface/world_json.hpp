#pragma once

#include <nlohmann/json.hpp>

#include "exhibits/scene/scene_tree.hpp"

namespace vitrine::exhibits {

inline nlohmann::json vector_json(const glm::dvec3& vector) {
  return nlohmann::json::array({vector.x, vector.y, vector.z});
}

/// Where a point of a node is in the world.
inline nlohmann::json place_json(const SceneTree& tree, NodeId node,
                                 const glm::vec3& point = glm::vec3(0)) {
  return vector_json(glm::vec3(tree.world_from(node) * glm::vec4(point, 1)));
}

}  // namespace vitrine::exhibits
