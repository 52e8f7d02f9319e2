#pragma once

#include "exhibits/scene/box_tree.hpp"
#include "exhibits/scene/node.hpp"

namespace vitrine::exhibits {

class SceneTree;

/// The box round each root of a tree, measured again only for those that may have changed.
class RootBounds {
 public:
  /// A root has come or gone, and so the others may have other numbers.
  void note_other_roots() { built_ = false; }
  void note_change(NodeId root);

  /// Its numbers are places among the tree's roots.
  const BoxTree& of(const SceneTree& tree);

 private:
  struct Known {
    render::Box box;
    std::size_t number = 0;
    bool changed = false;
  };

  std::vector<Known> known_;  // by a root's index
  std::vector<std::uint32_t> changed_;
  std::vector<render::Box> boxes_;
  BoxTree hierarchy_;
  bool built_ = false;
};

}  // namespace vitrine::exhibits
