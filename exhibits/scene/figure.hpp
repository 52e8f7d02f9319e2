#pragma once

#include <array>
#include <string>
#include <vector>

#include "exhibits/scene/node.hpp"

namespace vitrine::exhibits {

/// A board of controls, laid out in the pixels of a picture of 720 lines, down from the middle of
/// its top edge. The scene moves and hides its node.
struct FigurePanel {
  NodeId node;
  glm::mat4 standing{1};  // its transform where it is not docked
  glm::vec2 size{0};      // of no height while it has nothing to show
  std::string name;       // for a tab, where there is room for one panel only
};

/// What an exhibit tells the plain surround, which gives it the view to itself and fits it to a
/// screen by moving its root. All the nodes are children of that root.
struct Figure {
  NodeId node;                     // its origin is the figure's centre
  std::vector<glm::vec3> outline;  // points of that node that must be in view
  NodeId heading;                  // in pixels about its middle
  std::array<FigurePanel, 2> panels;
  /// From the scene: how large a pixel is a metre from the eye, or 0 where there is no screen.
  float pixel = 0;
};

}  // namespace vitrine::exhibits
