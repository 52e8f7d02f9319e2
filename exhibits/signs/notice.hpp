#pragma once

#include <optional>
#include <string>
#include <utility>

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
  /// While it is pinned, it stands on this place and wraps at `width`, both in ems, wherever it is
  /// asked to show.
  void pin(const glm::mat4& world_from_foot, float width);
  void unpin();

 private:
  void write(const std::string& text);
  void set_words();

  SceneTree& tree_;
  const Typesetter& typesetter_;
  NodeId node_;
  std::string text_;
  float scale_ = 1;
  glm::mat4 standing_{1};
  std::optional<std::pair<glm::mat4, float>> pinned_;
  float width_ = 0;  // at which the words were wrapped
  float height_ = 0;
};

}  // namespace vitrine::exhibits
