#pragma once

#include <optional>

#include "exhibits/scene/scene_tree.hpp"
#include "exhibits/text/card.hpp"
#include "pointers/pointer_event.hpp"

namespace vitrine::exhibits {

/// Where a widget is built. The tree and the typesetter must outlive the widget.
struct WidgetSite {
  SceneTree& tree;
  const Typesetter& typesetter;
  NodeId parent;
  float text_size = 0.04F;  // in the parent's units; every other length follows from it
  Theme theme = Theme::dark;
};

/// The height of a control, in text sizes. Wherever its text can be read, it spans 2.5 degrees,
/// even at the side of the view.
inline constexpr float control_height = 2.66F;

/// A node that goes when this does.
class Widget {
 public:
  Widget(const WidgetSite& site, Touch touch);
  Widget(const Widget&) = delete;
  Widget& operator=(const Widget&) = delete;
  ~Widget();

  NodeId id() const { return id_; }
  Node& node() const { return site_.tree[id_]; }

  /// Flat widgets are centred on their origin and face +Z.
  void move_to(const glm::vec3& position) const;

 protected:
  const WidgetSite& site() const { return site_; }
  bool is_target_of(const pointers::PointerEvent& event) const;

  /// Follows the one pointer that presses the widget, so that a second hand cannot disturb the
  /// first. Says whether the event is that pointer's press or drag.
  bool follow_grip(const pointers::PointerEvent& event);
  bool gripped() const { return grip_.has_value(); }

 private:
  WidgetSite site_;
  NodeId id_;
  std::optional<pointers::PointerId> grip_;
};

}  // namespace vitrine::exhibits
