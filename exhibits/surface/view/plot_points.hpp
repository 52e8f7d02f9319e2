#pragma once

#include <map>
#include <optional>
#include <string>

#include "exhibits/surface/drawing/drawing.hpp"
#include "exhibits/widgets/drag_point.hpp"

namespace vitrine::exhibits {

/// The handles of the `point` objects that can be dragged.
class PlotPoints {
 public:
  explicit PlotPoints(const WidgetSite& site) : site_(site) {}

  void show(const Drawing& drawing);

  /// Takes any event, and gives the id and the new place of a point that it moved. A point in space
  /// moves in the coordinate plane that most faces the pointer.
  std::optional<std::pair<std::string, glm::dvec3>> dragged(const pointers::PointerEvent& event,
                                                            const PlotFrame& frame);

  /// In the world, by id.
  std::map<std::string, glm::vec3> positions() const;

 private:
  struct Point {
    std::unique_ptr<DragPoint> handle;
    glm::dvec3 at{0};
    bool planar = false;
    std::optional<int> held_axis;  // that stays as it is during this drag
  };

  WidgetSite site_;
  std::map<std::string, Point> points_;
};

}  // namespace vitrine::exhibits
