#pragma once

#include "exhibits/language/prompts.hpp"
#include "exhibits/plan/building.hpp"
#include "exhibits/scene/scene_tree.hpp"
#include "exhibits/text/typesetter.hpp"

namespace vitrine::exhibits {

struct WallPicture;

/// A map on a wall, north up, with a mark that follows the visitor. Of a large building it shows
/// the part round itself. Its node goes with the scene.
class MapBoard {
 public:
  MapBoard(SceneTree& tree, const Typesetter& typesetter, const Building& building,
           const Placement& placement, const Prompts& prompts);

  NodeId node() const { return node_; }
  void show_logo(const std::shared_ptr<const WallPicture>& logo);
  void mark(const glm::vec2& visitor);
  /// The spot of the building that a point of the board stands for.
  glm::vec2 spot_at(const glm::vec3& point) const;
  /// The other way, into the frame of its node.
  glm::vec2 on_board(const glm::vec2& spot) const;
  const FloorRectangle& window() const { return window_; }
  NodeId mark_node() const { return mark_; }

 private:
  std::vector<render::Part> drawn(const Typesetter& typesetter, const Building& building,
                                  const Prompts& prompts) const;

  SceneTree& tree_;
  Placement placement_;
  FloorRectangle window_;
  float scale_ = 1;
  NodeId node_;
  NodeId mark_;
};

}  // namespace vitrine::exhibits
