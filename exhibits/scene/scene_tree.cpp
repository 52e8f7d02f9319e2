#include "exhibits/scene/scene_tree.hpp"

#include <stdexcept>
#include <utility>

namespace vitrine::exhibits {

SceneTree::SceneTree(std::uint32_t first_generation)
    : slots_{Slot{.generation = first_generation}}, free_{0} {}

NodeId SceneTree::spawn_root(Node node, Scope scope) {
  const NodeId id = occupy(std::move(node), {});
  slots_[id.index].scope = scope;
  roots_.push_back(id);
  bounds_.note_other_roots();
  bounds_.note_change(id);
  return id;
}

NodeId SceneTree::spawn(NodeId parent, Node node) {
  bounds_.note_change(root_of(parent));
  const NodeId id = occupy(std::move(node), parent);
  slots_[parent.index].children.push_back(id);
  return id;
}

void SceneTree::despawn(NodeId id) {
  if (!contains(id)) {
    return;
  }
  const NodeId above = parent(id);
  contains(above) ? bounds_.note_change(root_of(id)) : bounds_.note_other_roots();
  std::erase(contains(above) ? slots_[above.index].children : roots_, id);
  release(id);
}

void SceneTree::despawn_children(NodeId id) {
  if (!contains(id)) {
    return;
  }
  bounds_.note_change(root_of(id));
  for (const NodeId child : std::exchange(slots_[id.index].children, {})) {
    release(child);
  }
}

void SceneTree::leave_scene() {
  bounds_.note_other_roots();
  for (const NodeId root : std::exchange(roots_, {})) {
    if (slots_[root.index].scope == Scope::scene) {
      release(root);
    } else {
      roots_.push_back(root);
    }
  }
}

bool SceneTree::contains(NodeId id) const {
  return id.index < slots_.size() && slots_[id.index].alive &&
         slots_[id.index].generation == id.generation;
}

Node& SceneTree::operator[](NodeId id) {
  bounds_.note_change(root_of(id));
  return slots_[id.index].node;
}

const Node& SceneTree::operator[](NodeId id) const {
  return slot(id).node;
}

NodeId SceneTree::parent(NodeId id) const {
  return slot(id).parent;
}

NodeId SceneTree::root_of(NodeId id) const {
  while (contains(parent(id))) {
    id = parent(id);
  }
  return id;
}

std::span<const NodeId> SceneTree::children(NodeId id) const {
  return slot(id).children;
}

bool SceneTree::is_within(NodeId id, NodeId ancestor) const {
  for (; contains(id); id = parent(id)) {
    if (id == ancestor) {
      return true;
    }
  }
  return false;
}

glm::mat4 SceneTree::world_from(NodeId id) const {
  glm::mat4 transform = slot(id).node.transform;
  for (id = parent(id); contains(id); id = parent(id)) {
    transform = slots_[id.index].node.transform * transform;
  }
  return transform;
}

NodeId SceneTree::occupy(Node node, NodeId parent) {
  if (free_.empty()) {
    free_.push_back(static_cast<std::uint32_t>(slots_.size()));
    slots_.push_back({.generation = slots_.empty() ? 1 : slots_.front().generation});
  }
  const std::uint32_t index = free_.back();
  free_.pop_back();
  Slot& taken = slots_[index];
  taken.node = std::move(node);
  taken.alive = true;
  taken.parent = parent;
  return {index, taken.generation};
}

void SceneTree::release(NodeId id) {
  std::vector<NodeId> pending{id};
  while (!pending.empty()) {
    const std::uint32_t index = pending.back().index;
    pending.pop_back();
    Slot& freed = slots_[index];
    pending.insert(pending.end(), freed.children.begin(), freed.children.end());
    freed = Slot{.generation = freed.generation + 1};
    free_.push_back(index);
  }
}

const SceneTree::Slot& SceneTree::slot(NodeId id) const {
  if (!contains(id)) {
    throw std::out_of_range("a scene node was used after it was despawned");
  }
  return slots_[id.index];
}

}  // namespace vitrine::exhibits
