#pragma once

#include "exhibits/scene/scene_tree.hpp"

namespace vitrine::exhibits {

/// A page in the act of turning: it peels from its right edge, rolls over to the left and fades.
/// Its node goes when it does.
class PageLeaf {
 public:
  /// It lies centred on `parent`.
  PageLeaf(SceneTree& tree, NodeId parent, const glm::vec2& size,
           std::shared_ptr<const render::Texture> page);
  PageLeaf(const PageLeaf&) = delete;
  PageLeaf& operator=(const PageLeaf&) = delete;
  ~PageLeaf() { tree_.despawn(node_); }

  /// From 0, lying flat, to 1, gone.
  void set_turn(float turn);

 private:
  SceneTree& tree_;
  NodeId node_;
  glm::vec2 size_;
};

}  // namespace vitrine::exhibits
