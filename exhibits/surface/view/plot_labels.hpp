#pragma once

#include <vector>

#include "exhibits/scene/scene_tree.hpp"
#include "exhibits/surface/drawing/sketch.hpp"

namespace vitrine::exhibits {

/// A label and the node that shows it, which is the child of one at its place that faces the eye.
struct HungLabel {
  const SketchLabel* label = nullptr;
  NodeId node;
};

/// The label must outlive the result.
HungLabel hang_label(SceneTree& tree, NodeId parent, const SketchLabel& label);

/// How a plot is being looked at.
struct PlotSight {
  const PlotFrame& frame;
  glm::mat4 turned{1};  // see PlotTurn
  glm::vec3 eye{0};     // in the plot's space
  glm::vec3 up{0, 0, 1};
  float pixel = 0;  // see Figure; if there is one, all labels have one size on the screen
  float text_scale = 1;

  /// For the child of a node at `position` that faces the eye: it is then in front of all the plot,
  /// and looks the same.
  glm::mat4 in_front(const glm::vec3& position) const;
};

/// So that none is hidden by the plot or by another.
void arrange_labels(SceneTree& tree, const std::vector<HungLabel>& labels, const PlotSight& sight);

}  // namespace vitrine::exhibits
