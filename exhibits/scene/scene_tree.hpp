#pragma once

#include <cstddef>
#include <deque>
#include <span>
#include <vector>

#include "exhibits/scene/node.hpp"
#include "exhibits/scene/root_bounds.hpp"

namespace vitrine::exhibits {

/// Owns the nodes, and nothing on the GPU. One thread at a time may use it. A stale handle never
/// reaches another node, and a reference to a node holds until that node is despawned. Ask anew in
/// each frame for one that you will change, since that is how the tree learns of changes.
class SceneTree {
 public:
  SceneTree() = default;
  /// None of its handles has a lower generation, which keeps them apart from another tree's.
  explicit SceneTree(std::uint32_t first_generation);

  NodeId spawn_root(Node node = {}, Scope scope = Scope::scene);
  /// Throws std::out_of_range if the parent is gone, as does every function below that needs a
  /// living node.
  NodeId spawn(NodeId parent, Node node = {});

  /// Removes the node and its subtree. A stale handle is passed over.
  void despawn(NodeId id);
  void despawn_children(NodeId id);
  /// Despawns every root of Scope::scene.
  void leave_scene();

  bool contains(NodeId id) const;
  Node& operator[](NodeId id);
  const Node& operator[](NodeId id) const;

  /// The default handle for a root.
  NodeId parent(NodeId id) const;
  NodeId root_of(NodeId id) const;
  std::span<const NodeId> children(NodeId id) const;
  std::span<const NodeId> roots() const { return roots_; }
  /// Whether `id` lives and is `ancestor` or lies below it.
  bool is_within(NodeId id, NodeId ancestor) const;

  /// Leaves out the turn of a billboard, which depends on the eye.
  glm::mat4 world_from(NodeId id) const;

  /// The boxes round the roots, numbered as in `roots()`.
  const BoxTree& root_boxes() const { return bounds_.of(*this); }

  std::size_t size() const { return slots_.size() - free_.size(); }

 private:
  struct Slot {
    Node node;
    std::uint32_t generation = 1;
    bool alive = false;
    Scope scope = Scope::scene;
    NodeId parent;
    std::vector<NodeId> children;
  };

  NodeId occupy(Node node, NodeId parent);
  void release(NodeId id);
  const Slot& slot(NodeId id) const;

  std::deque<Slot> slots_;
  std::vector<std::uint32_t> free_;
  std::vector<NodeId> roots_;
  mutable RootBounds bounds_;
};

}  // namespace vitrine::exhibits
