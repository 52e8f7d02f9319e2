#include "exhibits/publish/snapshot.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "exhibits/publish/clustered.hpp"

namespace vitrine::exhibits {

Snapshot snapshot_of(const SceneTree& tree, NodeId root, const Publication& publication) {
  Snapshot snapshot{tree[root]};
  for (const auto& [node, name] : publication.roles) {
    if (node == root) {
      snapshot.extras["role"] = name;
    }
  }
  if (publication.flat && publication.flat->node == root) {
    snapshot.extras["role"] = "surface";
  }
  snapshot.animation = root == publication.animated ? publication.model : nullptr;
  if (publication.clustered && publication.clustered->node == root) {
    show_overview(snapshot, *publication.clustered->pages);
  }
  for (const NodeId child : tree.children(root)) {
    if (tree[child].visible && tree[child].tint.a > 0 &&
        std::ranges::count(publication.omitted, child) == 0) {
      snapshot.children.push_back(snapshot_of(tree, child, publication));
    }
  }
  sort_children(snapshot);
  return snapshot;
}

void sort_children(Snapshot& snapshot) {
  std::multimap<std::array<float, 6>, Snapshot> sorted;
  for (Snapshot& child : snapshot.children) {
    const auto [least, most] = bounds_of(child);
    sorted.emplace(std::array{least.z, least.x, least.y, most.z, most.x, most.y}, std::move(child));
  }
  snapshot.children.clear();
  for (auto& entry : sorted) {
    snapshot.children.push_back(std::move(entry.second));
  }
}

render::Box bounds_of(const Snapshot& snapshot, const glm::mat4& from_parent) {
  const glm::mat4 transform = from_parent * snapshot.node.transform;
  render::Box box;
  for (const auto* parts : {&snapshot.node.parts, &snapshot.node.pick_shapes}) {
    for (const render::Part& part : *parts) {
      if (!part.mesh->indices.empty()) {
        box.include(render::transformed(part.mesh->bounds, transform * part.transform));
      }
    }
  }
  for (const Snapshot& child : snapshot.children) {
    box.include(bounds_of(child, transform));
  }
  return box;
}

}  // namespace vitrine::exhibits
