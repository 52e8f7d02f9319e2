#pragma once

#include "exhibits/scene/site.hpp"
#include "exhibits/surface/composition.hpp"
#include "exhibits/widgets/widget.hpp"

namespace vitrine::exhibits {

inline constexpr float panel_padding = 16;
inline constexpr float panel_inner_width = panel_width - 2 * panel_padding;
inline constexpr float panel_row = control_height * panel_text_size;

/// A dark board on a post beside a surface, or a card that the plain surround docks. What is on it
/// is laid out in pixels, down from the middle of its top edge.
class Panel {
 public:
  Panel(Site& site, const Composition& composition, PanelSide side);

  WidgetSite widget_site() const;

  /// Shows `parts` on a board of `height`. It stands where one of `planned_height` would, so that
  /// it can grow downwards without moving its controls. A board of no height is hidden.
  void show(std::vector<render::Part> parts, float height, float planned_height);
  /// One on a post grows upward and away from the surface, so that it never covers that.
  void enlarge(float scale);
  /// In the exhibit's frame; empty while it is hidden.
  render::Box box() const;

 private:
  void stand_on_post(float height, float planned_height);
  void hand_to_figure(float height, float planned_height);

  Site& site_;
  Composition composition_;
  PanelSide side_;
  NodeId board_;
  NodeId post_;
  glm::vec2 heights_{0};  // shown and planned
  float scale_ = 1;
  std::vector<render::Part> backing_;
};

}  // namespace vitrine::exhibits
