#pragma once

#include <vector>

#include "exhibits/scene/site.hpp"
#include "exhibits/surface/drawing/drawing.hpp"
#include "exhibits/widgets/drag_point.hpp"

namespace vitrine::exhibits {

/// The nodes that show a drawing: its body, its layers, and the point that is dragged over it.
class PlotNodes {
 public:
  PlotNodes(Site& site, const Composition& composition);

  /// Touches only the layers that are not those of the last drawing.
  void show(const Drawing& drawing);

  /// For so many seconds from now, layers that come and go do so gradually.
  void fade_layers(double seconds);
  void advance(double seconds);

  DragPoint& point() { return point_; }
  /// In the world, while the point is shown.
  std::optional<glm::vec3> point_position() const;

 private:
  struct ShownLayer {
    NodeId node;
    std::shared_ptr<const Sketch> sketch;  // null while its node fades out, and after
    bool fading_in = false;
  };

  void show_fade();

  SceneTree& tree_;
  NodeId plot_;
  NodeId body_;
  DragPoint point_;
  std::vector<ShownLayer> layers_;
  double fade_seconds_ = 0;
  double fade_left_ = 0;
};

}  // namespace vitrine::exhibits
