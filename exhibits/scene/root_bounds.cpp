#include "exhibits/scene/root_bounds.hpp"

#include <utility>

#include "exhibits/scene/intersection.hpp"
#include "exhibits/scene/scene_tree.hpp"

namespace vitrine::exhibits {
namespace {

// Round all that could be drawn or picked, from any eye.
render::Box subtree_bounds(const SceneTree& tree, NodeId id, const glm::mat4& world_from_parent) {
  const Node& node = tree[id];
  const glm::mat4 world = world_from_parent * node.transform;
  render::Box box;
  for (const auto* parts : {&node.parts, &node.pick_shapes}) {
    for (const render::Part& part : *parts) {
      if (const render::Box& own = part.mesh->bounds; !own.empty()) {
        const float margin = pick_radius(*part.mesh);
        box.include(
            render::transformed({own.min - margin, own.max + margin}, world * part.transform));
      }
    }
  }
  for (const NodeId child : tree.children(id)) {
    if (tree[child].visible) {
      box.include(subtree_bounds(tree, child, world));
    }
  }
  if (node.billboard != Billboard::none && !box.empty()) {
    const glm::vec3 pivot{world[3]};
    const float reach = glm::length(glm::max(box.max - pivot, pivot - box.min));
    box = {pivot - reach, pivot + reach};
  }
  return box;
}

}  // namespace

void RootBounds::note_change(NodeId root) {
  if (known_.size() <= root.index) {
    known_.resize(root.index + 1);
  }
  if (!std::exchange(known_[root.index].changed, true)) {
    changed_.push_back(root.index);
  }
}

const BoxTree& RootBounds::of(const SceneTree& tree) {
  const std::span<const NodeId> roots = tree.roots();
  const auto measure = [&](NodeId root) {
    constexpr float hair = 1e-3F;
    const render::Box box = subtree_bounds(tree, root, glm::mat4(1));
    return known_[root.index].box = {box.min - hair, box.max + hair};
  };
  if (built_) {
    for (const std::uint32_t index : changed_) {
      hierarchy_.replace(known_[index].number, measure(roots[known_[index].number]));
    }
  } else {
    boxes_.clear();
    for (const NodeId root : roots) {
      Known& known = known_[root.index];
      known.number = boxes_.size();
      boxes_.push_back(known.changed ? measure(root) : known.box);
    }
    hierarchy_.build(boxes_);
    built_ = true;
  }
  for (const std::uint32_t index : changed_) {
    known_[index].changed = false;
  }
  changed_.clear();
  return hierarchy_;
}

}  // namespace vitrine::exhibits
