#pragma once

#include <vector>

#include <nlohmann/json.hpp>

#include "exhibits/scene/publication.hpp"
#include "exhibits/scene/scene_tree.hpp"

namespace vitrine::exhibits {

/// A node and all that shows below it, as a value that any thread may write out.
struct Snapshot {
  Node node;
  std::vector<Snapshot> children = {};
  nlohmann::json extras = nlohmann::json::object();        // for its node in glTF
  std::shared_ptr<const LoadedModel> animation = nullptr;  // of its parts
};

/// Leaves out what is hidden below `root`, and what `publication` omits.
Snapshot snapshot_of(const SceneTree& tree, NodeId root, const Publication& publication = {});

/// By their places, since their order in a scene depends on which job ended first, and the same
/// exhibit must give the same file.
void sort_children(Snapshot& snapshot);

/// Round all its parts, in the frame of its parent.
render::Box bounds_of(const Snapshot& snapshot, const glm::mat4& from_parent = glm::mat4(1));

}  // namespace vitrine::exhibits
