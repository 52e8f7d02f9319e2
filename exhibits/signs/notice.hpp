#pragma once

#include <string>

#include "exhibits/scene/scene_tree.hpp"
#include "exhibits/text/typesetter.hpp"

namespace vitrine::exhibits {

/// A few passing words on a dark card that faces the visitor: progress, or a narration's captions.
class Notice {
 public:
  Notice(SceneTree& tree, const Typesetter& typesetter);

  /// Sized to be read from `distance`. Empty text hides it.
  void show(const std::string& text, const glm::vec3& position, float distance);
  void hide() { show({}, {}, 1); }
  /// Enlarges what it is next given to show.
  void set_scale(float scale) { scale_ = scale; }

 private:
  SceneTree& tree_;
  const Typesetter& typesetter_;
  NodeId node_;
  std::string text_;
  float scale_ = 1;
  float set_for_scale_ = 1;
};

}  // namespace vitrine::exhibits
