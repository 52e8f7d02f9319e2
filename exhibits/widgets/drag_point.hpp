#pragma once

#include "exhibits/widgets/widget.hpp"

namespace vitrine::exhibits {

/// A bead that is dragged over something. It tells where it is being pulled, and its owner, who
/// knows the shape, moves it. It is small, but as easy to hit as any control.
class DragPoint : public Widget {
 public:
  explicit DragPoint(const WidgetSite& site);

  /// Takes any event. For a drag, gives the ray, in the parent's space, on which the bead's centre
  /// belongs: wherever it was taken hold of, it does not jump.
  std::optional<pointers::Ray> pulled(const pointers::PointerEvent& event);

 private:
  glm::mat3 centre_from_aim_{1};
};

}  // namespace vitrine::exhibits
