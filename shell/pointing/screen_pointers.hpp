#pragma once

#include "pointers/cursor_pointer.hpp"
#include "pointers/touch_pointer.hpp"
#include "shell/layers/layer_stack.hpp"
#include "shell/visitor/visitor.hpp"

namespace vitrine::shell {

/// Fingers, and a free mouse in first person. They serve in every mode, and what they do not press
/// on a control moves the view.
class ScreenPointers {
 public:
  /// It takes these two ids. With `always_a_cursor` a free mouse serves all over the view, and not
  /// only on what the reticle cannot reach.
  ScreenPointers(pointers::PointerId fingers, pointers::PointerId cursor, bool always_a_cursor)
      : fingers_(fingers), cursor_(cursor), always_a_cursor_(always_a_cursor) {}

  std::array<pointers::Pointer*, 2> pointers() { return {&fingers_, &cursor_}; }
  bool owns(pointers::PointerId id) const { return id == fingers_.id() || id == cursor_.id(); }
  bool wants_cursor() const { return always_a_cursor_ || cursor_.ray(); }

  void aim(const Input& input, const Visitor& visitor, const LayerStack& layers);
  /// One of their events that belongs to no control. A tap on the floor asks for a glide.
  std::optional<exhibits::GlideRequest> handle(const pointers::PointerEvent& event,
                                               Visitor& visitor) const;
  /// Once a frame: what two fingers have done since the last, if anything.
  std::optional<Pinch> take_pinch(const Visitor& visitor);
  void lift_fingers() { fingers_ = pointers::TouchPointer(fingers_.id()); }

 private:
  void aim_cursor(const MouseInput& mouse, const Visitor& visitor, const LayerStack& layers);

  pointers::TouchPointer fingers_;
  pointers::CursorPointer cursor_;
  bool always_a_cursor_;
  glm::vec2 cursor_motion_{0};
  std::optional<glm::vec2> cursor_at_;
  std::optional<glm::vec2> pinch_centre_;
};

}  // namespace vitrine::shell
